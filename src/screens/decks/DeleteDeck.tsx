import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Binned, deleteForGood } from '../../storage/bin.ts';
import { trouble } from '../../storage/writing.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';

/** Asks first. `remove` puts the deck into the bin, which makes no room on a full disk. */
export function DeleteDeck({ name, remove }: { name: string; remove(): Promise<Binned | undefined> }): VNode {
  const [isAsking, setAsking] = useState(false);
  const keep = (): void => setAsking(false);
  return (
    <>
      <button type="button" class="button deck-delete" onClick={() => setAsking(true)}>
        <Icon name="bin" />
        {t`Delete deck`}
      </button>
      {isAsking && (
        <Dialog title={t`Delete “${name}”?`} onClose={keep}>
          <p>{t`Games in progress and results stay. For 30 days you can bring the deck back in Settings.`}</p>
          <div class="buttons">
            <button type="button" class="button honey" onClick={keep}>
              {t`Keep it`}
            </button>
            <button type="button" class="button" onClick={remove}>
              {t`Delete`}
            </button>
            {trouble.value === 'full' && (
              <button type="button" class="button" onClick={() => remove().then((item) => item && deleteForGood(item))}>
                {t`Delete for good`}
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
