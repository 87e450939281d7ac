import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Collected, readSheets } from '../../sending/sheets.ts';
import { ClassSheet } from './ClassSheet.tsx';
import { Guarded } from '../lock/guard.tsx';
import { Page } from '../Page.tsx';
import { linkTo, type Route } from '../route.ts';
import { useStored } from '../use-stored.ts';
import { Inbox } from '../sending/Inbox.tsx';

/** A result that comes in here shows its sheet here, so that the camera stays open. */
function Get({ link }: { link?: string }): VNode {
  const [latest, setLatest] = useState<Collected>();
  const sheet = useStored(async () => latest && (await readSheets()).find(({ id }) => id === latest.sheet), [latest]);
  return (
    <Page title={t({ message: 'Receive', comment: 'Title: take in a deck, a result or a challenge' })}>
      <div class="receiving">
        <Inbox link={link} onCollected={setLatest}>
          <a class="button" href={linkTo('swap')}>{t`Swap with another device`}</a>
        </Inbox>
        {sheet && <ClassSheet key={sheet.id} sheet={sheet} isOpen latest={latest?.pupil.id} />}
      </div>
    </Page>
  );
}

/** Each opening starts afresh, even on the same link. */
let openings = 0;

export function open({ query }: Route): VNode {
  return (
    <Guarded key={++openings}>
      <Get link={query.toString() && location.hash} />
    </Guarded>
  );
}
