import { games } from '../games/index.ts';
import type { Game } from '../games/kit.ts';
import { sizesFilled } from '../games/sizes.ts';
import { mostGroupsIn } from './cards.ts';
import type { Deck } from './deck.ts';

/** The games in which this deck fills a table. */
export async function gamesSuitedBy(deck: Deck): Promise<Game[]> {
  const [groups, all] = [mostGroupsIn(deck), await Promise.all(games.map((game) => game.loadRules()))];
  return games.filter((game, place) => {
    const rules = all[place]!;
    return !!rules.countFaces && sizesFilled(game, { rules }, groups, deck.id).length > 0;
  });
}
