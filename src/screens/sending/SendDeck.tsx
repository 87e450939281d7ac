import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Dealt } from '../../sending/packing.ts';
import { DialogButton } from './DialogButton.tsx';

/** With a `lesson`, that one is sent once more, for those who come late. */
export function SendDeck({ deck, lesson }: { deck: string; lesson?: Dealt }): VNode {
  return (
    <DialogButton
      label={t`Send deck`}
      icon="share"
      isGuarded
      load={async (onClose) => (await import('./SendDialog.tsx')).openSendDialog(deck, lesson, onClose)}
    />
  );
}
