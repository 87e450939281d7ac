import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { separatorFor } from '../../backup/spreadsheet.ts';
import { handOver } from '../../device/files.ts';
import type { Face } from '../../pictures/pictures.ts';
import { dayOf } from '../../storage/days.ts';
import { removeSheet } from '../../storage/removing.ts';
import type { Sheet } from '../../storage/sheets.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { guard } from '../lock/guard.tsx';
import { SendDeck } from '../sending/SendDeck.tsx';
import { fileName } from '../sending/wrap.ts';
import { type Line, sheetCsv } from './csv.ts';

export function SheetButtons({ sheet, lines, faces }: { sheet: Sheet; lines: Line[]; faces: Face[] }): VNode {
  const [isAsking, setAsking] = useState(false);
  const keep = (): void => setAsking(false);
  const { name, deck, sentAt } = sheet;

  function exportCsv(): void {
    const title = fileName(`${name} ${dayOf(new Date(sentAt))}`, 'csv');
    void handOver(new File([sheetCsv(lines, faces, separatorFor())], title, { type: 'text/csv' }));
  }

  return (
    <div class="buttons">
      {lines.length > 0 && (
        <button type="button" class="button" onClick={() => guard(exportCsv)}>{t`Export CSV`}</button>
      )}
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
            <button type="button" class="button" onClick={() => removeSheet(sheet)}>{t`Delete`}</button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
