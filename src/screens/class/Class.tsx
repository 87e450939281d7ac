import { t } from '@lingui/core/macro';
import envelope from 'picture:envelope';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Collected } from '../../sending/collect.ts';
import { latestSheets } from '../../sending/lessons.ts';
import { sheets } from '../../storage/sheets.ts';
import { Guarded } from '../lock/guard.tsx';
import { Page } from '../Page.tsx';
import { linkTo, type Route } from '../route.ts';
import { Inbox } from '../sending/Inbox.tsx';
import { ClassSheet } from './ClassSheet.tsx';

function Class({ wanted }: { wanted: string | null }): VNode {
  const [latest, setLatest] = useState<Collected>();
  const all = latestSheets();
  const shown = sheets.get(latest?.sheet ?? wanted) ?? all.find(({ pupils }) => pupils.length) ?? all[0];
  return (
    <Page title={t`Class sheets`}>
      <div class="receiving">
        <Guarded isSection>
          <Inbox onCollected={setLatest} />
        </Guarded>
        <div class="class-sheets">
          {all.map((sheet) => (
            <ClassSheet key={sheet.id} sheet={sheet} isOpen={sheet === shown} latest={latest?.pupil.id} />
          ))}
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
  await sheets.ready();
  return <Class key={query.toString()} wanted={query.get('sheet')} />;
}
