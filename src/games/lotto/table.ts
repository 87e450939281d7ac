import { AGAIN, CALL, NEXT } from '../calling/paces.ts';
import { type Due, PAUSE, type Setup, type Step } from '../game.ts';
import {
  type Calls,
  dealCalls,
  dueCall,
  hasMoreCalls,
  interrupted,
  madeAt,
  REPEAT,
  repeated,
  type Secret,
  withNextCall,
} from './calls.ts';
import { type Card, cardsOf } from './cards.ts';
import { winningSquares } from './winning.ts';

/** The winner's shout. A seat's other actions are its squares' indexes. */
export const BINGO = 'bingo';

/** Keeps a double tap on Next call from skipping a call, which would cost stars. */
const AFTER_NEXT = 400;

export interface Hand {
  card: Card;
  /** Each with the time that it took from its call. */
  marks: readonly { group: number; took: number }[];
  /** The wrong squares, each with the group that was being called. */
  wrongs: readonly { square: number; during: number }[];
  /** The groups on the card that were still unmarked when the next call came. */
  missed: readonly number[];
}

export interface LottoView extends Calls {
  hands: readonly Hand[];
  /** `complete`: somebody's marks win, and they have yet to shout. */
  phase: 'calling' | 'complete' | 'over';
  /** After Next call, when that comes. */
  nextAt: number | null;
  /** When the calls stopped. */
  stoppedAt: number | null;
}

export type Table = LottoView & Secret;

export const markedOn = ({ marks }: Hand): number[] => marks.map(({ group }) => group);

/** A shaky hand on one wrong square during one call makes one mistake. */
const mistakesOf = ({ wrongs, missed }: Hand): number =>
  new Set(wrongs.map(({ square, during }) => `${square}/${during}`)).size + missed.length;

export const starsOf = (hand: Hand): number => Math.max(1, 5 - mistakesOf(hand));

export const canShout = (view: LottoView, hand: Hand): boolean =>
  winningSquares(view, hand.card, markedOn(hand)).length > 0;

/** The last call counts as marked for everybody, so that sharing a win is no race. */
export const squaresWon = (view: LottoView, hand: Hand): number[] =>
  winningSquares(view, hand.card, [...markedOn(hand), ...(view.phase === 'over' ? view.called.slice(-1) : [])]);

export function deal(setup: Setup): Table {
  const hands = cardsOf(setup, setup.seats.length).map((card) => ({ card, marks: [], wrongs: [], missed: [] }));
  return { ...dealCalls(setup), hands, phase: 'calling', nextAt: null, stoppedAt: null };
}

export function due(table: Table): Due | null {
  if (table.phase !== 'calling') return null;
  return table.nextAt === null ? dueCall(table) : { at: table.nextAt, action: CALL };
}

function callNext(table: Table, at: number): Table {
  const open = table.called.at(-1)!;
  const hands = table.hands.map((hand) =>
    hand.card.includes(open) && !markedOn(hand).includes(open) ? { ...hand, missed: [...hand.missed, open] } : hand,
  );
  return withNextCall({ ...table, hands, nextAt: null }, at);
}

function playForTable(table: Table, { at, action }: Step): Table | null {
  if (table.phase !== 'calling') return null;
  const isOpen = table.nextAt === null;
  if (action === PAUSE) return isOpen ? interrupted(table, at) : table;
  if (action === REPEAT) return isOpen ? repeated(table) : null;
  if (action === NEXT) return isOpen && hasMoreCalls(table) ? { ...table, nextAt: at + AFTER_NEXT } : null;
  const next = due(table);
  if (next?.action !== action || at < next.at) return null;
  return action === AGAIN ? madeAt(table, at) : callNext(table, at);
}

function mark(table: Table, seat: number, square: number, at: number): Table | null {
  const { called, calledAt, hands } = table;
  const hand = hands[seat]!;
  const group = hand.card[square] ?? -1;
  if (group < 0 || !called.length || markedOn(hand).includes(group) || canShout(table, hand)) return null;
  const call = called.indexOf(group);
  const next: Hand =
    call < 0
      ? { ...hand, wrongs: [...hand.wrongs, { square, during: called.at(-1)! }] }
      : { ...hand, marks: [...hand.marks, { group, took: at - calledAt[call]! }] };
  const stops = table.phase === 'calling' && canShout(table, next);
  return { ...table, hands: hands.with(seat, next), ...(stops && { phase: 'complete', stoppedAt: at }) };
}

export function play(table: Table, step: Step): Table | null {
  const { at, by, action } = step;
  if (by === 'table') return playForTable(table, step);
  const hand = table.hands[by];
  if (!hand || table.phase === 'over') return null;
  if (typeof action === 'number') return mark(table, by, action, at);
  return action === BINGO && canShout(table, hand) ? { ...table, phase: 'over' } : null;
}
