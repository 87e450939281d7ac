import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Page } from '../Page.tsx';
import { linkTo } from '../route.ts';

export function NoDeck(): VNode {
  return (
    <Page title={t`Decks`}>
      <div class="message panel">
        <p role="alert">{t`That deck is not on this device.`}</p>
        <a class="button honey big" href={linkTo('decks')}>
          {t`All decks`}
        </a>
      </div>
    </Page>
  );
}
