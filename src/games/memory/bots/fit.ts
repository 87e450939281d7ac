import type { Played } from '../../game.ts';
import { range, sum } from '../../lists.ts';
import type { Table } from '../table.ts';
import { SPANS } from './forgetting.ts';
import { chanceToMatch, movesFaced } from './moves-faced.ts';

/** The spans that are tried, from half a card to one that forgets next to nothing on the largest table. */
const TRIED = range(17).map((step) => Math.SQRT2 ** (step - 2));
/** The matches of evidence that it takes to move e times away from `easy`, so that one lucky game proves little. */
const DOUBT = 0.5;

/** What one game says of a player's span. */
export interface SpanEvidence {
  /** How many moves' worth of it there is. */
  weight: number;
  /** For each span tried: how many more matches the player found than it would have, and how that varies by chance. */
  surplus: number[];
  variance: number[];
}

export function weighGame(game: Played<Table>): SpanEvidence {
  const evidence = { weight: 0, surplus: TRIED.map(() => 0), variance: TRIED.map(() => 0) };
  for (const move of movesFaced(game)) {
    // A move counts for as much as memory could change it, so a match on new cards, which is luck, counts for nothing.
    const weight = chanceToMatch(move, TRIED.at(-1)!) - chanceToMatch(move, TRIED[0]!);
    if (weight <= 0) continue;
    evidence.weight += weight;
    TRIED.forEach((span, step) => {
      const chance = chanceToMatch(move, span);
      evidence.surplus[step]! += weight * (Number(move.matched) - chance);
      evidence.variance[step]! += weight ** 2 * chance * (1 - chance);
    });
  }
  return evidence;
}

/**
 * The span that would have found as many matches as this person did, in the very positions that they faced.
 * With `errors`, the span that many standard errors above it, or below.
 */
export function spanFrom(games: readonly SpanEvidence[], errors = 0): number {
  const excess = TRIED.map((span, step) => {
    const error = Math.sqrt(sum(games.map(({ variance }) => variance[step]!)));
    return sum(games.map(({ surplus }) => surplus[step]!)) + errors * error - DOUBT * Math.log(span / SPANS.easy);
  });
  const above = excess.findIndex((matches) => matches <= 0);
  if (above <= 0) return TRIED.at(above)!;
  return TRIED[above]! * Math.SQRT2 ** (excess[above]! / (excess[above - 1]! - excess[above]!));
}

/** The weakest person's span. Somebody with no results may be the weakest, so then there is none. */
export function fitSpan(people: Played<Table>[][]): number | undefined {
  const hidden = people.map((games) => games.filter(({ state }) => !state.setup.open));
  if (!hidden.length || hidden.some((games) => !games.length)) return undefined;
  return Math.round(100 * Math.min(...hidden.map((games) => spanFrom(games.map(weighGame))))) / 100;
}
