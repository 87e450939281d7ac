import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Play } from '../../storage/formats.ts';
import { DialogButton } from './DialogButton.tsx';

/** For a sent game that is over. It never asks for the lock. */
export function HandIn({ save }: { save: Play }): VNode {
  return (
    <DialogButton
      label={t({ message: 'Hand in', comment: 'Button: a pupil gives their result to the teacher' })}
      load={async (onClose) => (await import('./HandInDialog.tsx')).openHandInDialog(save, onClose)}
    />
  );
}
