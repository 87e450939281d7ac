import { sum } from '../lists.ts';
import { botsFor } from '../memory/bots/bots.ts';
import { Solver } from '../memory/bots/solver.ts';
import { POINTS, RISK, TAKE } from './decks.ts';

/** With more cards left than this, a tablet could not solve the table within a bot's pause. */
export const MOST_CARDS_SOLVED = 24;

/** The small deck has 4,499 positions, and the full one 498,389 of up to 24 cards. */
export const solvers: Record<string, Solver> = { small: new Solver(POINTS, 6_007), full: new Solver(POINTS, 600_011) };

export const bots = botsFor({
  points: POINTS,
  solverFor: ({ size, groups }) =>
    sum(groups.map(({ left }) => left)) <= MOST_CARDS_SOLVED ? solvers[size] : undefined,
  answers: { take: TAKE, risk: RISK },
});
