import { type Rules, type Score, UNTIL_TAP } from '../game.ts';
import { countRecall, markMoves } from './recall.ts';
import { HIDE, pointsBySeat, type Table } from './table.ts';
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

/** `starsAlone` is null among rivals, where stars go by each seat's share of the top score. */
export function scoreTable(table: Table, starsAlone: number | null): Score[] | null {
  if (table.phase !== 'over') return null;
  const { team, open } = table.setup;
  const top = Math.max(...pointsBySeat(table));
  const marked = markMoves(table);
  return pointsBySeat(table).map((points, seat) => {
    const own = marked.filter((move) => team || move.seat === seat);
    return {
      won: points === top,
      stars: starsAlone ?? 1 + Math.round((4 * points) / top),
      time: table.since,
      moves: own.length,
      points,
      ...(!open && countRecall(own)),
    };
  });
}
