import { range } from '../lists.ts';
import { BLANK, type Card, FREE, linesOf } from './cards.ts';
import type { Options } from './sizes.ts';

export interface Goal {
  size: string;
  win: Options['win'];
}

/** The sets of squares of which any one wins. */
function waysToWin({ size, win }: Goal, card: Card): number[][] {
  const ways = win === 'full' ? [range(card.length)] : linesOf(size);
  return ways.map((way) => way.filter((square) => card[square] !== BLANK));
}

const lacking = (way: number[], card: Card, covered: readonly number[]): number =>
  way.filter((square) => card[square] !== FREE && !covered.includes(card[square]!)).length;

/** The squares that win once these groups are covered. None if the card has not won. */
export function winningSquares(goal: Goal, card: Card, covered: readonly number[]): number[] {
  const whole = waysToWin(goal, card).filter((way) => !lacking(way, card, covered));
  return [...new Set(whole.flat())];
}

/** How far the card is along its nearest way to win. */
export function nearestWin(goal: Goal, card: Card, covered: readonly number[]): [done: number, of: number] {
  const ways = waysToWin(goal, card);
  const of = ways[0]!.length;
  return [of - Math.min(...ways.map((way) => lacking(way, card, covered))), of];
}
