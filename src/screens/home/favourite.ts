import { mostGroups } from '../../decks/cards.ts';
import type { Game } from '../../games/kit.ts';
import { sizesFilled } from '../../games/sizes.ts';
import type { Player } from '../../storage/formats.ts';
import { linkTo, pushRoute } from '../route.ts';
import { startGame } from '../start-game.ts';

/** A gentle player's one tap. If the deck has shrunk and cannot fill the size, the set-up offers those that it can. */
export async function startFavourite(game: Game, { size, deck }: NonNullable<Player['favourite']>): Promise<void> {
  const [rules, most] = await Promise.all([game.loadRules(), mostGroups(deck)]);
  if (sizesFilled(game, { rules }, most, deck).includes(size)) await startGame({ game, size, deck });
  else pushRoute(linkTo(`${game.path}/new`, { with: deck }));
}
