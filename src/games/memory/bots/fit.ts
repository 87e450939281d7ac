import type { Played } from '../../game.ts';
import { sum } from '../../lists.ts';
import type { Table } from '../table.ts';
import { SPANS } from './forgetting.ts';
import { chanceToMatch, type Faced, movesFaced } from './moves-faced.ts';

export const SHORTEST_SPAN = 0.5;
/** Long enough to forget next to nothing on the largest table. */
const LONGEST_SPAN = 128;
const HALVINGS = 10;
/** The matches of evidence that it takes to move e times away from `easy`, so that one lucky game proves little. */
const DOUBT = 0.5;

/** A move counts for as much as memory could change it, so a match on new cards, which is luck, counts for nothing. */
export function weighMoves(game: Played<Table>): (Faced & { weight: number })[] {
  return movesFaced(game)
    .map((move) => ({ ...move, weight: chanceToMatch(move, LONGEST_SPAN) - chanceToMatch(move, SHORTEST_SPAN) }))
    .filter(({ weight }) => weight > 0);
}

/** The span at which a player's surplus runs out: how many more matches they found than a bot of that span would. */
export function spanWithout(surplusAt: (span: number) => number): number {
  let [low, high] = [SHORTEST_SPAN, LONGEST_SPAN];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const span = Math.sqrt(low * high);
    if (surplusAt(span) > DOUBT * Math.log(span / SPANS.easy)) low = span;
    else high = span;
  }
  return Math.round(100 * Math.sqrt(low * high)) / 100;
}

/** The span that would have found as many matches as this person did, in the very positions that they faced. */
function fitPerson(games: Played<Table>[]): number {
  const moves = games.flatMap(weighMoves);
  return spanWithout((span) =>
    sum(moves.map((move) => move.weight * (Number(move.matched) - chanceToMatch(move, span)))),
  );
}

/** The weakest person's span. Somebody with no games of hidden cards may be the weakest, so then there is none. */
export function fitSpan(people: Played<Table>[][]): number | undefined {
  const hidden = people.map((games) => games.filter(({ state }) => !state.setup.open));
  return hidden.length && hidden.every((games) => games.length) ? Math.min(...hidden.map(fitPerson)) : undefined;
}
