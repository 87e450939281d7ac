import type { Step } from '../game.ts';
import { sum } from '../lists.ts';
import { type MemoryRules, scoreTable, starsFor, timing } from '../memory/rules.ts';
import {
  HIDE,
  layTable,
  leftOfGroup,
  openAreAlike,
  playCards,
  playsAsOne,
  startHold,
  type Table,
  winOpenCards,
} from '../memory/table.ts';
import { viewTable } from '../memory/view.ts';
import { bots } from './bot.ts';
import { DECKS, POINTS, RISK, TAKE } from './decks.ts';

function isObstacle(table: Table, card: number): boolean {
  return leftOfGroup(table, card).length === 1;
}

function take(table: Table): Table {
  const taken = winOpenCards(table, POINTS[table.open.length]!);
  const canScore = taken.owners.some((owner, card) => owner === null && !isObstacle(taken, card));
  return canScore ? taken : { ...taken, phase: 'over' };
}

function judge(table: Table, card: number): Table {
  if (isObstacle(table, card)) return startHold(table, 'obstacle');
  if (table.open.length < 2) return table;
  if (!openAreAlike(table)) return startHold(table, 'miss');
  return table.open.length === leftOfGroup(table, card).length ? take(table) : { ...table, phase: 'choose' };
}

function play(table: Table, step: Step): Table | null {
  if (table.phase !== 'choose') return playCards(table, step, judge);
  if (step.by !== table.turn) return null;
  if (step.action === TAKE) return take({ ...table, since: step.at });
  return step.action === RISK ? { ...table, phase: 'pick', since: step.at } : null;
}

/** The deck's most points, less those won and those that the cards in play can still bring. */
export function pointsGivenUp(table: Table): number {
  const { groupSizes } = DECKS[table.setup.size]!;
  const left = groupSizes.map((_, group) => leftOfGroup(table, table.groups.indexOf(group)).length);
  const worth = (sizes: number[]): number => sum(sizes.map((size) => POINTS[size]!));
  return worth(groupSizes) - worth(left) - sum(table.points);
}

function stars(table: Table): number | null {
  if (!playsAsOne(table)) return null;
  return starsFor(table.moves.length + pointsGivenUp(table), DECKS[table.setup.size]!.starLimits);
}

export const rules: MemoryRules = {
  ...timing,
  ...bots,
  deal: (setup) => layTable('bear', setup, DECKS[setup.size]!.groupSizes),
  play,
  view: (table) => viewTable(table, stars(table)),
  actions: ({ cards }) => [...cards.keys(), HIDE, TAKE, RISK],
  countFaces: (size) => DECKS[size]!.groupSizes.length,
  progress: ({ owners }) => [owners.filter((owner) => owner !== null).length, owners.length],
  outcome: (table) => scoreTable(table, stars(table)),
};
