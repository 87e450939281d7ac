import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game, Kit } from '../../../games/kit.ts';
import { clockText, dateText, dotted } from '../../../language/format.ts';
import { moveRow } from '../../../storage/move-row.ts';
import { purposeOf } from '../../../storage/purposes.ts';
import type { Row } from '../../../storage/results.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { guard } from '../../lock/guard.tsx';
import { playerSeat } from '../../people/company.ts';
import { playersByName } from '../../people/by-name.ts';
import { portraitOf } from '../../people/portrait.ts';
import { linkTo } from '../../route.ts';
import { ChallengeButton } from '../../sending/ChallengeButton.tsx';
import { HandIn } from '../../sending/HandIn.tsx';
import { ShareDeal } from '../../links/ShareDeal.tsx';
import type { Shown } from '../shown.ts';

interface RowDialogProps {
  game: Game;
  kit: Kit;
  row: Row;
  shown: Shown;
  onDelete(): void;
  onClose(): void;
}

export function RowDialog({ game, kit, row, shown, onDelete, onClose }: RowDialogProps): VNode {
  const { result, seat } = row;
  const others = playersByName().filter(({ id }) => !result.players.includes(id));
  return (
    <Dialog title={playerSeat(result.players[seat]).name} hasCloseButton onClose={onClose}>
      <p class="soft">
        {dotted(
          game.name(),
          kit.sizeName(result.setup.size),
          shown.showClock && clockText(result.scores[seat]!.time),
          dateText(result.finishedAt),
        )}
      </p>
      <div class="buttons">
        {kit.Review && (
          <a class="button honey" href={linkTo('review', { result: result.id })}>
            {t`Review`}
          </a>
        )}
        <ShareDeal game={game} kit={kit} setup={result.setup} deck={result.deck} />
        {purposeOf(result).handsIn && <HandIn result={result.id} />}
        <ChallengeButton play={result} result={result} />
      </div>
      {others.length > 0 && (
        <div class="pills">
          <h3 class="row-title">
            {t({ message: 'Move to', comment: 'Above a choice of players, one of whom gets this result' })}
          </h3>
          <div class="choice-row">
            {others.map((other) => (
              <button
                type="button"
                class="option"
                aria-label={t`Move to ${{ name: other.name }}`}
                onClick={() => guard(() => void moveRow(row, other.id).then(onClose))}
              >
                <Avatar of={portraitOf(other)} />
                <bdi>{other.name}</bdi>
              </button>
            ))}
          </div>
        </div>
      )}
      <button type="button" class="button" onClick={onDelete}>
        <Icon name="bin" />
        {t`Delete`}
      </button>
    </Dialog>
  );
}
