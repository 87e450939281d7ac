import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { DialogButton } from './DialogButton.tsx';

export const handInText = (): string =>
  t({ message: 'Hand in', comment: 'Button: a pupil gives their result to the teacher' });

/** For a sent game that is over. It never asks for the lock. */
export function HandIn({ result, label = handInText() }: { result: string; label?: string }): VNode {
  return (
    <DialogButton
      label={label}
      icon="qr"
      load={async (onClose) => (await import('./HandInDialog.tsx')).openHandInDialog(result, onClose)}
    />
  );
}
