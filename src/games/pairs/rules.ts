import { sum } from '../lists.ts';
import { type MemoryRules, scoreTable, starsFor, timing } from '../memory/rules.ts';
import {
  HIDE,
  isAlone,
  layTable,
  openAreAlike,
  playCards,
  startHold,
  type Table,
  winOpenCards,
} from '../memory/table.ts';
import { viewTable } from '../memory/view.ts';
import { bots } from './bot.ts';
import { SIZES } from './sizes.ts';

function judge(table: Table): Table {
  if (table.open.length < 2) return table;
  if (!openAreAlike(table)) return startHold(table, 'miss');
  const matched = winOpenCards(table, 1);
  return matched.owners.includes(null) ? matched : { ...matched, phase: 'over' };
}

function stars(table: Table): number | null {
  return isAlone(table) ? starsFor(table.moves.length, SIZES[table.setup.size]!.starLimits) : null;
}

export const rules: MemoryRules = {
  ...timing,
  ...bots,
  deal: (setup) => layTable('pairs', setup, Array<number>(Number(setup.size)).fill(2)),
  play: (table, step) => playCards(table, step, judge),
  view: (table) => viewTable(table, stars(table)),
  actions: ({ cards }) => [...cards.keys(), HIDE],
  countFaces: Number,
  progress: (table) => [sum(table.points), table.groups.length / 2],
  outcome: (table) => scoreTable(table, stars(table)),
};
