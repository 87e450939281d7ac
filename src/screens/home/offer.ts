import type { Game } from '../../games/kit.ts';
import { currentPlayer, latestSave } from '../../storage/players.ts';
import type { Offer } from './GameTile.tsx';

/** What a game's tile does for the current player, where that is not to open the set-up. */
export function offerOf(game: Game): Offer | undefined {
  const save = latestSave(game.id);
  if (save?.progress && !save.result) return { progress: save.progress };
  const favourite = currentPlayer()?.favourite;
  if (favourite?.game !== game.id) return undefined;
  return { start: () => void import('./favourite.ts').then(({ startFavourite }) => startFavourite(game, favourite)) };
}
