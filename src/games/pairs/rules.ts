import { sum } from '../lists.ts';
import { type MemoryRules, scoreTable, starsFor, timing } from '../memory/rules.ts';
import {
  HIDE,
  layTable,
  openAreAlike,
  playCards,
  playsAsOne,
  startHold,
  type Table,
  winOpenCards,
} from '../memory/table.ts';
import { viewTable } from '../memory/view.ts';
import { bots } from './bot.ts';

/** By the number of pairs, the most moves that still earn five, four, three and two stars. */
const STAR_LIMITS: Record<string, number[]> = {
  2: [3, 4, 6, 8],
  3: [5, 7, 10, 14],
  4: [7, 9, 13, 18],
  6: [11, 14, 19, 26],
  8: [15, 20, 26, 34],
  12: [23, 32, 46, 66],
  18: [35, 54, 84, 130],
};

function judge(table: Table): Table {
  if (table.open.length < 2) return table;
  if (!openAreAlike(table)) return startHold(table, 'miss');
  const matched = winOpenCards(table, 1);
  return matched.owners.includes(null) ? matched : { ...matched, phase: 'over' };
}

function stars(table: Table): number | null {
  if (!playsAsOne(table)) return null;
  const { moves, points, setup } = table;
  const misses = moves.length - sum(points);
  return setup.open ? Math.max(1, 5 - misses) : starsFor(moves.length, STAR_LIMITS[setup.size]!);
}

export const rules: MemoryRules = {
  ...timing,
  ...bots,
  deal: (setup) => layTable('pairs', setup, Array<number>(Number(setup.size)).fill(2)),
  play: (table, step) => playCards(table, step, judge),
  view: (table) => viewTable(table, stars(table)),
  actions: ({ cards }) => [...cards.keys(), HIDE],
  countFaces: Number,
  attempts: ({ moves, groups }) => moves.map(({ cards }) => [groups[cards[0]!]!, groups[cards[1]!]!]),
  progress: (table) => [sum(table.points), table.groups.length / 2],
  outcome: (table) => scoreTable(table, stars(table)),
};
