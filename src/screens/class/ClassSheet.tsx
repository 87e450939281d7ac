import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { gameById } from '../../games/index.ts';
import { compareNames, dateText, dotted } from '../../language/format.ts';
import { missesOf } from '../../sending/misses.ts';
import { renameSheet, type Sheet } from '../../sending/sheets.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { loadCardFaces } from '../../decks/faces.ts';
import { NameField } from '../parts/NameField.tsx';
import { isLocked } from '../lock/lock.ts';
import { loadGameText } from '../sending/offer.ts';
import './class.css';
import type { Line } from './csv.ts';
import { Missed } from './Missed.tsx';
import { Pupils } from './Pupils.tsx';
import { SheetButtons } from './SheetButtons.tsx';

interface SheetProps {
  sheet: Sheet;
  /** The pupil who has just handed in. */
  latest?: string;
}

function Body({ sheet, latest }: SheetProps): VNode | null {
  const game = gameById(sheet.game)!;
  const [rules, faces] = useLoaded(() => Promise.all([game.loadRules(), loadCardFaces(sheet)]), [sheet.entries]) ?? [];
  const lines = useMemo((): Line[] => {
    const byName = sheet.pupils.toSorted((one, other) => compareNames(one.name, other.name));
    return rules ? byName.map((pupil) => ({ pupil, misses: missesOf(rules, sheet, pupil) })) : [];
  }, [sheet, rules]);
  if (!faces) return null;
  return (
    <div class="sheet-body">
      {lines.length ? (
        <Pupils game={game} lines={lines} faces={faces} latest={latest} />
      ) : (
        <p>{t`Nobody has handed in yet.`}</p>
      )}
      <Missed lines={lines} faces={faces} />
      {!isLocked() && (
        <label class="labelled">
          <span class="row-title">{t`Name of the sheet`}</span>
          <NameField
            label={t`Name of the sheet`}
            name={sheet.name}
            onName={(name) => void renameSheet(sheet.id, name)}
          />
        </label>
      )}
      <SheetButtons sheet={sheet} lines={lines} faces={faces} />
    </div>
  );
}

export function ClassSheet({ isOpen, ...props }: SheetProps & { isOpen: boolean }): VNode {
  const { sheet, latest } = props;
  const [isUnfolded, setUnfolded] = useState(isOpen);
  useLayoutEffect(() => setUnfolded(isOpen), [isOpen, latest]);
  const gameText = useLoaded(() => loadGameText(sheet), []);
  const pupils = sheet.pupils.length;
  return (
    <details
      class="class-sheet panel"
      open={isUnfolded}
      onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
    >
      <summary>
        <h2>
          <bdi translate={false}>{sheet.name}</bdi>
        </h2>
        <b>{plural(pupils, { one: '# pupil', other: '# pupils' })}</b>
        <Icon name="right" />
        <span class="soft">
          {dotted(
            sheet.deck?.name !== sheet.name && !sheet.deck?.isPictures && sheet.deck?.name,
            dateText(sheet.sentAt, { dateStyle: 'medium', timeStyle: 'short' }),
            gameText,
          )}
        </span>
      </summary>
      {isUnfolded && <Body {...props} />}
    </details>
  );
}
