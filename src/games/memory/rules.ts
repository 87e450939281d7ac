import { type Rules, type Score, UNTIL_TAP } from '../game.ts';
import { countRecall, markMoves } from './recall.ts';
import { HIDE, type Table } from './table.ts';
import type { MemoryView } from './view.ts';

export type MemoryRules = Rules<Table, MemoryView>;

/** The parts of the contract that are the same in both memory games. */
export const timing: Pick<MemoryRules, 'due' | 'isUnderWay' | 'elapsed'> = {
  due: ({ phase, since, setup: { hold } }) =>
    phase === 'hold' && hold !== UNTIL_TAP ? { at: since + hold, action: HIDE } : null,
  isUnderWay: ({ phase, open, setup, turn }) => phase !== 'over' && (open.length > 0 || !!setup.seats[turn]!.bot),
  elapsed: (table, now) => (table.phase === 'over' ? table.since : now),
};

/** `limits` are the highest costs that still earn five, four, three and two stars. */
export function starsFor(cost: number, limits: readonly number[]): number {
  return 1 + limits.filter((limit) => cost <= limit).length;
}

/** `starsAlone` is null with company, where stars go by each seat's share of the top score. */
export function scoreTable(table: Table, starsAlone: number | null): Score[] | null {
  if (table.phase !== 'over') return null;
  const top = Math.max(...table.points);
  const marked = markMoves(table);
  return table.points.map((points, seat) => {
    const own = marked.filter((move) => move.seat === seat);
    return {
      won: points === top,
      stars: starsAlone ?? 1 + Math.round((4 * points) / top),
      time: table.since,
      moves: own.length,
      points,
      ...countRecall(own),
    };
  });
}
