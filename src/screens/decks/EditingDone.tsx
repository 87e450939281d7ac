import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { linkTo, returnTo } from '../route.ts';

/** Leads from an editor to its deck's page. Every change has been stored already. */
export function EditingDone({ deck }: { deck: string }): VNode {
  const page = linkTo('decks', { deck });
  function onClick(event: Event): void {
    event.preventDefault();
    returnTo(page);
  }
  return (
    <a class="button honey editing-done" href={page} aria-label={t`Done`} onClick={onClick}>
      <Icon name="check" />
      <span>{t`Done`}</span>
    </a>
  );
}
