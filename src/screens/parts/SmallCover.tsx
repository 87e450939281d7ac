import type { VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import { Cover } from '../../ui/Cover.tsx';

/** A game's cover as a square of felt, sized by `--small-cover`. */
export function SmallCover({ game }: { game: Game }): VNode {
  return (
    <span class="game-cover small-cover" aria-hidden="true">
      <Cover of={game.cover} />
    </span>
  );
}
