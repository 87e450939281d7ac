import { t } from '@lingui/core/macro';
import envelope from 'picture:envelope';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Collected, fillInCards, readSheets, type Sheet } from '../../sending/sheets.ts';
import { Guarded } from '../lock/guard.tsx';
import { Page } from '../Page.tsx';
import { linkTo, type Route } from '../route.ts';
import { Inbox } from '../sending/Inbox.tsx';
import { useStored } from '../use-stored.ts';
import { ClassSheet } from './ClassSheet.tsx';

function Class({ wanted, first }: { wanted: string | null; first: Sheet[] }): VNode {
  const [latest, setLatest] = useState<Collected>();
  const [isBusy, setBusy] = useState(false);
  const drawn = useRef(first);
  // Drawn again after each of many links, a sheet would take far longer than reading them.
  const all = useStored(async () => (isBusy ? drawn.current : readSheets()), [isBusy], first)!;
  drawn.current = all;
  const shown =
    all.find(({ id }) => id === (latest?.sheet ?? wanted)) ?? all.find(({ pupils }) => pupils.length) ?? all[0];
  const sheets = useMemo(
    () =>
      all.map((sheet) => (
        <ClassSheet key={sheet.id} sheet={sheet} isOpen={sheet === shown} latest={latest?.pupil.id} />
      )),
    [all, shown, latest],
  );
  return (
    <Page title={t`Class sheets`}>
      <div class="receiving">
        <Guarded isSection>
          <Inbox onCollected={setLatest} onBusy={setBusy} />
        </Guarded>
        <div class="class-sheets">
          {sheets}
          {!shown && (
            <div class="message panel">
              <img src={envelope} alt="" />
              <p>{t`Send a deck with a game, and collect the results here.`}</p>
              <a class="button" href={linkTo('decks')}>{t`Decks`}</a>
            </div>
          )}
        </div>
      </div>
    </Page>
  );
}

export async function open({ query }: Route): Promise<VNode> {
  await fillInCards();
  return <Class key={query.toString()} wanted={query.get('sheet')} first={await readSheets()} />;
}
