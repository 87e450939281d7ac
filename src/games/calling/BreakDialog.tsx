import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import './projected.css';

interface BreakDialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** What a caller shows the whole room while the calls stand. */
export function BreakDialog({ title, onClose, children }: BreakDialogProps): VNode {
  return (
    <Dialog title={title} class="projected" hasCloseButton onClose={onClose}>
      {children}
      <div class="buttons">
        <button type="button" class="button honey" onClick={onClose}>
          {t`Carry on`}
        </button>
      </div>
    </Dialog>
  );
}
