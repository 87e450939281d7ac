import { games } from '../games/index.ts';
import { BadSteps } from '../games/steps.ts';
import type { Row } from '../storage/results.ts';
import { readSummary } from '../storage/summaries.ts';
import { attemptsOf } from './attempts.ts';
import { entryKey } from './keys.ts';
import { addMixUp, type FromGames, nothingFromGames } from './knowledge.ts';

/** The game that can be played with open cards. */
export const openCardsGame = games.find((game) => game.variants?.includes('open'))!;

/** What the player's games of open cards alone say, in every deck. */
export async function readFromGames(player: string): Promise<FromGames> {
  const rules = await openCardsGame.loadRules();

  function add(found: FromGames, { result }: Row): FromGames {
    const deck = result.deck!.id;
    try {
      attemptsOf(rules, result).forEach(([{ id: first }, { id: second }], move, moves) => {
        if (first !== second) addMixUp(found.mixUps, deck, first, second);
        // The last pair had no rival, and got no grade.
        if (!result.wasGraded || move === moves.length - 1) return;
        found.met.add(entryKey(deck, first)).add(entryKey(deck, second));
        found.decks.add(deck);
      });
    } catch (cause) {
      if (!(cause instanceof BadSteps)) throw cause;
    }
    return found;
  }

  return readSummary(player, {
    name: 'open-cards',
    wants: ({ game, deck, cards, company }) =>
      game === openCardsGame.id && !!deck && cards === 'open' && company === 'alone',
    start: nothingFromGames,
    add,
  });
}
