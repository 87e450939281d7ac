import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';

interface WipeButtonProps {
  label: string;
  hasMarks: boolean;
  onWipe(): void;
}

/** A button that costs a pupil's card its marks. It asks first, if there are any. */
export function WipeButton({ label, hasMarks, onWipe }: WipeButtonProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);

  function wipe(): void {
    close();
    onWipe();
  }

  return (
    <>
      <button type="button" class="button" onClick={hasMarks ? () => setAsking(true) : onWipe}>
        <Icon name="restart" />
        {label}
      </button>
      {isAsking && (
        <Dialog title={t`Wipe your marks?`} onClose={close}>
          <div class="buttons">
            <button type="button" class="button honey" onClick={close}>
              <Icon name="play" />
              {t`Keep playing`}
            </button>
            <button type="button" class="button" onClick={wipe}>
              <Icon name="restart" />
              {t`Start over`}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
