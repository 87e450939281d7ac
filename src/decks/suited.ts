import { games } from '../games/index.ts';
import type { Game } from '../games/kit.ts';
import { sizesFilled } from '../games/sizes.ts';
import { mostGroupsIn } from './cards.ts';
import type { Deck } from './deck.ts';

/** The games in which this deck fills a table. */
export async function gamesSuitedBy(deck: Deck): Promise<Game[]> {
  const all = await Promise.all(games.map((game) => game.loadRules()));
  const onTable = mostGroupsIn(deck);
  // A side that is only called may be too long for a card.
  const withOneCalled = (): number => Math.max(mostGroupsIn(deck, 0), mostGroupsIn(deck, 1));
  return games.filter((game, place) => {
    const rules = all[place]!;
    const fills = (groups: number): boolean => sizesFilled(game, { rules }, groups, deck.id).length > 0;
    return !!rules.countFaces && (fills(onTable) || (!!game.sideOnCards && fills(withOneCalled())));
  });
}
