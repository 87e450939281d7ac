import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { gameById } from '../../games/index.ts';
import type { Play, Result } from '../../storage/formats.ts';
import { purposeOf } from '../../storage/purposes.ts';
import { players } from '../../storage/shelves.ts';
import { DialogButton } from './DialogButton.tsx';

/** Only for a whole game that one person played alone. It has its room while the `result` is still being read. */
export function ChallengeButton({ play, result }: { play: Play; result?: Result }): VNode | null {
  const player = players.get(play.players[0]);
  if (!player || play.players.length > 1 || !purposeOf(play).isWhole) return null;
  // A challenge carries no options, so the friend would get another game.
  if (gameById(play.game)!.options) return null;
  const label = t`Challenge a friend`;
  if (!result)
    return (
      <button type="button" class="button" disabled>
        {label}
      </button>
    );
  return (
    <DialogButton
      label={label}
      icon="qr"
      isGuarded
      load={async (onClose) => (await import('./ChallengeDialog.tsx')).openChallengeDialog(result, player, onClose)}
    />
  );
}
