import type { Played } from '../../../game.ts';
import { range, sum } from '../../../lists.ts';
import { SHORTEST_SPAN, spanWithout, weighMoves } from '../../bots/fit.ts';
import { chanceToMatch } from '../../bots/moves-faced.ts';
import type { Table } from '../../table.ts';

/** The range is meant to hold the truth nine times in ten. */
export interface Span {
  span: number;
  low: number;
  high: number;
}

const ERRORS = 1.645;
/** More cards than the largest table has cannot be told from a perfect memory. */
export const LONGEST_SPAN = 36;

/** Progress makes dozens of fits, so each game is weighed once, at these spans, and a fit reads between them. */
const TRIED = range(14).map((step) => SHORTEST_SPAN * Math.SQRT2 ** step);

/** What one game says of a player's span. */
export interface SpanEvidence {
  /** How many moves' worth of it there is. */
  weight: number;
  /** For each span tried: the player's surplus of matches, and how that varies by chance. */
  tried: { surplus: number; variance: number }[];
}

export function weighGame(game: Played<Table>): SpanEvidence {
  const moves = weighMoves(game);
  const tried = TRIED.map((span) => {
    const at = { surplus: 0, variance: 0 };
    for (const move of moves) {
      const chance = chanceToMatch(move, span);
      at.surplus += move.weight * (Number(move.matched) - chance);
      at.variance += move.weight ** 2 * chance * (1 - chance);
    }
    return at;
  });
  return { weight: sum(moves.map(({ weight }) => weight)), tried };
}

/** The `match` bot's fit, with the surplus moved by so many standard errors. */
function fitWith(games: readonly SpanEvidence[], errors: number): number {
  const surplus = TRIED.map((_, step) => {
    const at = games.map(({ tried }) => tried[step]!);
    return sum(at.map((game) => game.surplus)) + errors * Math.sqrt(sum(at.map((game) => game.variance)));
  });
  const span = spanWithout((guess) => {
    const place = 2 * Math.log2(Math.min(guess, LONGEST_SPAN) / SHORTEST_SPAN);
    const below = Math.floor(place);
    return surplus[below]! + (place - below) * (surplus[below + 1]! - surplus[below]!);
  });
  return Math.min(span, LONGEST_SPAN);
}

/** Nothing if the games weigh too little. */
export function spanOf(games: readonly SpanEvidence[], leastWeight: number): Span | undefined {
  if (sum(games.map(({ weight }) => weight)) < leastWeight) return undefined;
  return { span: fitWith(games, 0), low: fitWith(games, -ERRORS), high: fitWith(games, ERRORS) };
}
