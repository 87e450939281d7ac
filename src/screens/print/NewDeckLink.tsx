import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { linkTo } from '../route.ts';

/** At the end of a choice of decks, for somebody who has come to print their own words. Saving leads back. */
export function NewDeckLink({ game }: { game: string }): VNode {
  return (
    <a class="option" href={linkTo('decks', { new: 'words', print: game })}>
      <Icon name="plus" />
      {t`New word deck`}
    </a>
  );
}
