import { NEXT } from '../calling/paces.ts';
import type { Rules, Score } from '../game.ts';
import { mean, range } from '../lists.ts';
import { REPEAT, sinceFirstCall } from './calls.ts';
import { countFaces, leastFaces } from './sizes.ts';
import { BINGO, deal, due, type LottoView, markedOn, play, squaresWon, starsOf, type Table } from './table.ts';
import { nearestWin } from './winning.ts';

/** From the first call to the winning mark. */
const elapsed = (table: Table, now: number): number => sinceFirstCall(table, table.stoppedAt ?? now);

function outcome(table: Table): Score[] | null {
  if (table.phase !== 'over') return null;
  return table.hands.map((hand) => {
    const markTime = mean(hand.marks.map(({ took }) => took));
    return {
      won: squaresWon(table, hand).length > 0,
      stars: starsOf(hand),
      time: elapsed(table, table.since),
      ...(markTime !== undefined && { markTime: Math.round(markTime) }),
    };
  });
}

function progress(table: Table): [number, number] {
  const all = table.hands.map((hand) => nearestWin(table, hand.card, markedOn(hand)));
  return all.reduce((best, one) => (one[0] > best[0] ? one : best));
}

export const rules: Rules<Table, LottoView> = {
  deal,
  play,
  view: ({ order, ...shown }) => shown,
  actions: ({ hands }) => [NEXT, REPEAT, BINGO, ...range(hands[0]!.card.length)],
  due,
  bot: () => null,
  countFaces,
  leastFaces,
  fit: () => undefined,
  isUnderWay: ({ phase }) => phase !== 'over',
  elapsed,
  progress,
  outcome,
};
