import { t } from '@lingui/core/macro';
import padlock from 'picture:locked';
import type { VNode } from 'preact';
import { settings } from '../../storage/shelves.ts';
import './lock.css';

export const lockHint = (): string => t`Only somebody who can read can change, remove or share things.`;

/** For where a second player has been added. It holds nothing up, and once answered it never comes back. */
export function LockOffer(): VNode | null {
  if (settings.get('lock')) return null;
  const answer = (value: boolean): void => void settings.put({ id: 'lock', value });
  return (
    <div class="lock-offer">
      <img src={padlock} alt="" />
      <p>
        <b>{t`Grown-ups’ lock`}</b> <small>{lockHint()}</small>
      </p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => answer(true)}>
          {t`Turn on`}
        </button>
        <button type="button" class="button" onClick={() => answer(false)}>
          {t`No, thanks`}
        </button>
      </div>
    </div>
  );
}
