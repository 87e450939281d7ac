import { advise, type Prospects } from './advise.ts';
import { playOuts } from './play-outs.ts';
import type { Advice, Situation } from './situation.ts';
import { Solver } from './solver.ts';
import { isExact, type Stakes } from './stakes.ts';

export interface Question {
  stakes: Stakes;
  situations: Situation[];
}

function solved(stakes: Stakes): Prospects {
  const solver = new Solver(stakes);
  // Finding a position's place in the solver's tables costs far more than this look-up.
  const found = new Map<number, number>();
  return ({ position }) => {
    if (!found.has(position)) found.set(position, solver.worth(position));
    const worth = found.get(position)!;
    return [worth, -worth].slice(0, stakes.seats);
  };
}

/** Answers questions, and keeps what it has worked out until one comes for other stakes. */
export function thinker(): (question: Question) => Advice[] {
  let kept: { key: string; afterMove: Prospects } | undefined;
  return ({ stakes, situations }) => {
    const key = JSON.stringify(stakes);
    if (kept?.key !== key) kept = { key, afterMove: isExact(stakes) ? solved(stakes) : playOuts(stakes) };
    const { afterMove } = kept;
    // A long game faces the same few situations again and again.
    const given: Record<string, Advice> = {};
    return situations.map((situation) => (given[JSON.stringify(situation)] ??= advise(stakes, situation, afterMove)));
  };
}
