import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Result } from '../../storage/formats.ts';
import { players } from '../../storage/shelves.ts';
import { DialogButton } from './DialogButton.tsx';

/** Only for a whole game that one person played alone. */
export function ChallengeButton({ result }: { result: Result }): VNode | null {
  const player = players.get(result.players[0]);
  if (!player || result.players.length > 1 || result.purpose?.kind === 'moment') return null;
  return (
    <DialogButton
      label={t`Challenge a friend`}
      isGuarded
      load={async (onClose) => (await import('./ChallengeDialog.tsx')).openChallengeDialog(result, player, onClose)}
    />
  );
}
