import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Separator } from '../../backup/spreadsheet.ts';
import type { Face } from '../../pictures/pictures.ts';
import { dayOf } from '../../storage/days.ts';
import { removeSheet, type Sheet } from '../../sending/sheets.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { Export } from '../../backup/export.ts';
import { ExportCsvButtons } from '../backup/ExportButton.tsx';
import { guard } from '../lock/guard.tsx';
import { SendDeck } from '../sending/SendDeck.tsx';
import { fileName } from '../sending/wrap.ts';
import { type Line, sheetCsv } from './csv.ts';

export function SheetButtons({ sheet, lines, faces }: { sheet: Sheet; lines: Line[]; faces: Face[] }): VNode {
  const [isAsking, setAsking] = useState(false);
  const keep = (): void => setAsking(false);
  const { name, deck, sentAt } = sheet;

  async function exportCsv(separator: Separator): Promise<Export> {
    const title = fileName(`${name} ${dayOf(new Date(sentAt))}`, 'csv');
    return { file: new File([sheetCsv(lines, faces, separator)], title, { type: 'text/csv' }), isPartial: false };
  }

  return (
    <div class="buttons">
      {lines.length > 0 && <ExportCsvButtons make={exportCsv} />}
      {deck && <SendDeck deck={deck.id} lesson={sheet} />}
      <button type="button" class="button" onClick={() => guard(() => setAsking(true))}>
        <Icon name="bin" />
        {t`Delete sheet`}
      </button>
      {isAsking && (
        <Dialog title={t`Delete “${name}”?`} onClose={keep}>
          <p>{t`The deck stays. For 30 days you can bring the sheet back in Settings.`}</p>
          <div class="buttons">
            <button type="button" class="button honey" onClick={keep}>{t`Keep it`}</button>
            <button type="button" class="button" onClick={() => removeSheet(sheet.id)}>{t`Delete`}</button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
