import { games } from '../games/index.ts';
import { BadSteps } from '../games/steps.ts';
import { dayOf } from '../storage/days.ts';
import type { Row } from '../storage/results.ts';
import { isBelievable } from '../storage/stamps.ts';
import { readSummary } from '../storage/summaries.ts';
import { attemptsOf } from './attempts.ts';
import { dayNumber, type Learning, noLearning } from './learning.ts';
import { learnFrom } from './schedule.ts';

/** The game that is played with open cards. */
export const studyGame = games.find((game) => game.variants?.includes('open'))!;

export const today = (): number => dayNumber(dayOf(new Date()));

/** What the player's games of open cards alone say, in every deck. */
export async function readLearning(player: string): Promise<Learning> {
  const rules = await studyGame.loadRules();

  function add(learning: Learning, { result }: Row): Learning {
    // One game under a clock that ran years ahead would put its entries off until then.
    if (!isBelievable(result.finishedAt)) return learning;
    try {
      const attempts = attemptsOf(rules, result).map(([first, second]) => [first.id, second.id] as const);
      learnFrom(learning, result.deck!.id, dayNumber(result.day), attempts);
    } catch (cause) {
      if (!(cause instanceof BadSteps)) throw cause;
    }
    return learning;
  }

  return readSummary(player, {
    name: 'study',
    wants: ({ game, deck, cards, company }) =>
      game === studyGame.id && !!deck && cards === 'open' && company === 'alone',
    start: noLearning,
    add,
  });
}
