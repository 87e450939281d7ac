import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game } from '../../../games/kit.ts';
import type { BoardName } from '../../../storage/index-keys.ts';
import { Cover } from '../../../ui/Cover.tsx';
import { playerSeat } from '../../people/company.ts';
import { linkTo } from '../../route.ts';

/** An invitation to play the game that would go on this board. */
export function EmptyBoard({ game, board, only }: { game: Game; board: BoardName; only?: string }): VNode {
  const { name } = playerSeat(only);
  const setUp = linkTo(game.path, {
    [game.sizeKey]: board.size,
    people: board.company === 'alone' ? undefined : '2',
    team: board.company === 'team' ? 'yes' : undefined,
    cards: board.cards,
    with: board.deck,
  });
  return (
    <div class="message">
      <span class="game-cover" aria-hidden="true">
        <Cover of={game.cover} />
      </span>
      <p>{only ? t`${name} is not on this board yet.` : t`Nobody is on this board yet. Be the first!`}</p>
      <a class="button honey big" href={setUp}>
        {t`Play`}
      </a>
    </div>
  );
}
