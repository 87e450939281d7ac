import type { Game } from '../../games/kit.ts';
import type { Save } from '../../storage/formats.ts';
import { currentPlayer, latestSave } from '../../storage/players.ts';
import type { Offer } from './GameTile.tsx';

export function gameToContinue(game: Game): Save | undefined {
  const save = latestSave(game.id);
  return save?.progress && !save.result ? save : undefined;
}

/** What a game's tile does for the current player, where that is not to open the set-up. */
export function offerOf(game: Game): Offer | undefined {
  const save = gameToContinue(game);
  if (save) return { progress: save.progress };
  const favourite = currentPlayer()?.favourite;
  if (favourite?.game !== game.id) return undefined;
  return { start: () => void import('./favourite.ts').then(({ startFavourite }) => startFavourite(game, favourite)) };
}
