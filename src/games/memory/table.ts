import { type Setup, type Step, UNTIL_TAP } from '../game.ts';
import { range, sum } from '../lists.ts';
import { shuffled } from '../random.ts';

/** What both memory games share: face-down cards, turns, and the hold after a miss. */

/** Alone, a tap on a missed card counts only after this long, so that a double tap does nothing. */
const DOUBLE_TAP = 400;
/** With company, a hold that lasts until a tap still lasts this long. */
const SHORTEST_HOLD = 800;

export const HIDE = 'hide';

export interface Move {
  seat: number;
  cards: number[];
  end: 'miss' | 'match' | 'obstacle';
}

export interface Table {
  setup: Setup;
  /** Each card's group. Which picture a group wears is not the rules' business. */
  groups: number[];
  /** Each card's side, for decks whose twins are unlike. A group's cards take the two in turn. */
  sides: (0 | 1)[];
  /** For each card, the seat that won it, `out` for an obstacle that has left, or null while it is in play. */
  owners: (number | 'out' | null)[];
  open: number[];
  phase: 'pick' | 'choose' | 'hold' | 'over';
  turn: number;
  points: number[];
  moves: Move[];
  /** When the latest action was played. */
  since: number;
}

export function sidesInTurn(groupSize: number): (0 | 1)[] {
  return range(groupSize).map((nth) => (nth % 2 ? 1 : 0));
}

export function layTable(game: string, setup: Setup, groupSizes: readonly number[]): Table {
  const deck = groupSizes.flatMap((size, group) => sidesInTurn(size).map((side) => ({ group, side })));
  const cards = shuffled(deck, `${game}/${setup.size}/${setup.deal}`);
  return {
    setup,
    groups: cards.map(({ group }) => group),
    sides: cards.map(({ side }) => side),
    owners: cards.map(() => null),
    open: [],
    phase: 'pick',
    turn: setup.first,
    points: setup.seats.map(() => 0),
    moves: [],
    since: 0,
  };
}

export function isAlone(table: Table): boolean {
  return table.setup.seats.length === 1;
}

/** Whether the table has one score: a player alone, or a team. */
export function playsAsOne(table: Table): boolean {
  return isAlone(table) || !!table.setup.team;
}

/** In a team, every seat has the points of all. */
export function pointsBySeat({ points, setup }: Table): number[] {
  return setup.team ? points.map(() => sum(points)) : points;
}

function nextTurn({ turn, points }: Table): number {
  return (turn + 1) % points.length;
}

/** The cards in play that are alike to this one, itself included. */
export function leftOfGroup(table: Table, card: number): number[] {
  const { groups, owners } = table;
  return groups.map((_, other) => other).filter((other) => groups[other] === groups[card] && owners[other] === null);
}

export function openAreAlike({ open, groups }: Table): boolean {
  return open.every((card) => groups[card] === groups[open[0]!]);
}

function endMove(table: Table, end: Move['end']): Table {
  return { ...table, moves: [...table.moves, { seat: table.turn, cards: table.open, end }] };
}

export function startHold(table: Table, end: 'miss' | 'obstacle'): Table {
  return { ...endMove(table, end), phase: 'hold' };
}

/** The mover wins the open cards and goes again. In a team the turn passes, so that everybody plays as often. */
export function winOpenCards(table: Table, points: number): Table {
  return {
    ...endMove(table, 'match'),
    owners: table.owners.map((owner, card) => (table.open.includes(card) ? table.turn : owner)),
    points: table.points.with(table.turn, table.points[table.turn]! + points),
    open: [],
    phase: 'pick',
    turn: table.setup.team ? nextTurn(table) : table.turn,
  };
}

function endHold(table: Table, at: number): Table {
  const wasObstacle = table.moves.at(-1)?.end === 'obstacle';
  return {
    ...table,
    owners: wasObstacle ? table.owners.with(table.open.at(-1)!, 'out') : table.owners,
    open: [],
    phase: 'pick',
    turn: nextTurn(table),
    since: at,
  };
}

function earliestHide(table: Table): number {
  const { hold } = table.setup;
  if (hold !== UNTIL_TAP) return table.since + hold;
  return table.since + (isAlone(table) ? 0 : SHORTEST_HOLD);
}

/** What a game makes of the card that has just been added to the open ones. */
export type Judge = (table: Table, card: number) => Table;

function turnCard(table: Table, card: number, at: number, judge: Judge): Table | null {
  if (table.owners[card] !== null) return null;
  // With open cards, a second tap lets the picked card go.
  if (table.open.includes(card)) return table.setup.open ? { ...table, open: [], since: at } : null;
  return judge({ ...table, open: [...table.open, card], since: at }, card);
}

/** Alone, a quick player never waits: a tap on a card cuts the hold short. */
function tapDuringHold(table: Table, card: number, at: number, judge: Judge): Table | null {
  if (!isAlone(table) || table.owners[card] === undefined) return null;
  // With open cards there is nothing to study, and the first card may try another twin at once.
  const missed = table.setup.open ? table.open.slice(1) : table.open;
  if (missed.includes(card) && at < table.since + DOUBLE_TAP) return null;
  const cleared = endHold(table, at);
  return turnCard(cleared, card, at, judge) ?? (table.setup.hold === UNTIL_TAP ? cleared : null);
}

/** Plays a tap on a card, or the end of a hold. */
export function playCards(table: Table, { at, by, action }: Step, judge: Judge): Table | null {
  if (by === 'table') {
    return action === HIDE && table.phase === 'hold' && at >= earliestHide(table) ? endHold(table, at) : null;
  }
  if (by !== table.turn || typeof action !== 'number') return null;
  if (table.phase === 'hold') return tapDuringHold(table, action, at, judge);
  return table.phase === 'pick' ? turnCard(table, action, at, judge) : null;
}
