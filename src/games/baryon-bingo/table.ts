import { type Due, PAUSE, type Setup, type Step } from '../game.ts';
import { shuffled } from '../random.ts';
import { type Bag, draw, fullBag, seedOf, setAside } from './bag.ts';
import { BARYONS } from './baryons.ts';
import { afterClaim, afterFalseCall, canClaim, emptyHand, type Hand, hindranceTo, SLOTS } from './hand.ts';
import { AGAIN, CALL, callTimeOf, CLOSE, GAP, NEXT } from '../calling/paces.ts';
import type { Quark } from './quarks.ts';

/** A seat's actions. They are stored in saves. */
export const BARY = 'bary';
export const BINGO = 'bingo';

const GAP_AFTER_CLAIM = 1500;
/** A shout this early in a call was meant for the one before. */
export const TOO_EARLY = 250;
export const HEAD_START = 1500;
/** Keeps a double tap on the last claim from being the winner's shout. */
const BEFORE_BINGO = 500;
/** At manual pace, the time that a bot is sure to get. */
export const BOTS_MANUAL_TIME = 4000;
const PAUSED_MANUAL_CLAIM_TIME = 6000;

export interface Call {
  quark: Quark;
  /** Null while it waits for Next quark. */
  closesAt: number | null;
  wasPaused: boolean;
  /** When it was interrupted, until it is made again. */
  brokenOffAt: number | null;
}

export interface Table {
  /** The deal code tells every coming call, so only the bag may know it. */
  setup: Pick<Setup, 'size' | 'seats'> & { deal?: never };
  bag: Bag;
  hands: readonly Hand[];
  /** `complete`: a baryon is whole, and its player has yet to shout. */
  phase: 'calling' | 'complete' | 'over';
  /** Null between calls. */
  call: Call | null;
  /** How many have been made. */
  calls: number;
  /** When the open call was last made, or the last one ended. */
  since: number;
  firstCallAt: number | null;
  /** The seat that got the latest call. */
  claimer: number | null;
  /** The seats that shouted just after the claimer. It costs nothing, and tells the review how close they were. */
  late: readonly number[];
}

export type BingoView = Omit<Table, 'bag'>;

export function deal(setup: Setup): Table {
  const seed = seedOf(setup);
  const cards = shuffled(BARYONS, `${seed}/cards`).slice(0, setup.seats.length);
  return {
    setup: { size: setup.size, seats: setup.seats },
    bag: fullBag(seed),
    hands: cards.map(emptyHand),
    phase: 'calling',
    call: null,
    calls: 0,
    since: 0,
    firstCallAt: null,
    claimer: null,
    late: [],
  };
}

export function due({ phase, call, since, claimer }: Table): Due | null {
  if (phase !== 'calling') return null;
  if (!call) return { at: since + (claimer === null ? GAP : GAP_AFTER_CLAIM), action: CALL };
  if (call.brokenOffAt !== null) return { at: call.brokenOffAt, action: AGAIN };
  return call.closesAt === null ? null : { at: call.closesAt, action: CLOSE };
}

/** Whether this seat is helped and can use the open call. */
export function hasHeadStart({ setup, hands, call }: BingoView, seat: number): boolean {
  return !!call && !!setup.seats[seat]!.helped && canClaim(hands[seat]!, call.quark);
}

/** How long this seat must leave the open call to those who are helped. */
export function heldBack(view: BingoView, seat: number): number {
  const isBehind = !hasHeadStart(view, seat) && view.hands.some((_, other) => hasHeadStart(view, other));
  return isBehind ? HEAD_START : 0;
}

function callOf({ setup }: Table, quark: Quark, at: number): Call {
  const callTime = callTimeOf(setup.size);
  return { quark, closesAt: callTime === null ? null : at + callTime, wasPaused: false, brokenOffAt: null };
}

function openCall(table: Table, at: number): Table {
  const [quark, bag] = draw(table.bag);
  return {
    ...table,
    bag,
    hands: table.hands.map((hand) => (hand.falseCall ? { ...hand, falseCall: null } : hand)),
    call: callOf(table, quark, at),
    calls: table.calls + 1,
    since: at,
    firstCallAt: table.firstCallAt ?? at,
    claimer: null,
    late: [],
  };
}

function closeUnclaimed(table: Table, { quark }: Call, at: number): Table {
  const hands = table.hands.map((hand) => (canClaim(hand, quark) ? { ...hand, mistakes: hand.mistakes + 1 } : hand));
  return { ...table, bag: setAside(table.bag, quark), hands, call: null, since: at };
}

function askForNext(table: Table, call: Call, at: number): Table {
  const earliest = table.since + (table.setup.seats.some(({ bot }) => bot) ? BOTS_MANUAL_TIME : 0);
  return at < earliest ? { ...table, call: { ...call, closesAt: earliest } } : closeUnclaimed(table, call, at);
}

function playForTable(table: Table, { at, action }: Step): Table | null {
  const { call } = table;
  if (action === PAUSE) return { ...table, call: call && { ...call, wasPaused: true, brokenOffAt: at } };
  if (!call) return action === CALL && at >= (due(table)?.at ?? Infinity) ? openCall(table, at) : null;
  if (action === AGAIN && call.brokenOffAt !== null) {
    return { ...table, call: { ...callOf(table, call.quark, at), wasPaused: true }, since: at };
  }
  if (call.closesAt === null) return action === NEXT ? askForNext(table, call, at) : null;
  return action === CLOSE && at >= call.closesAt ? closeUnclaimed(table, call, at) : null;
}

function claim(table: Table, { quark, wasPaused }: Call, seat: number, at: number): Table {
  // A pause gives time to think that the clock does not see.
  const claimTime = wasPaused ? (callTimeOf(table.setup.size) ?? PAUSED_MANUAL_CLAIM_TIME) : at - table.since;
  const hand = afterClaim(table.hands[seat]!, quark, claimTime);
  const phase = hand.held.length === SLOTS ? 'complete' : 'calling';
  return { ...table, hands: table.hands.with(seat, hand), phase, call: null, since: at, claimer: seat };
}

function shoutLate(table: Table, seat: number, at: number): Table | null {
  const { claimer, late, since } = table;
  const isInRace = claimer !== null && claimer !== seat && !late.includes(seat) && at < since + GAP_AFTER_CLAIM;
  return isInRace ? { ...table, late: [...late, seat] } : null;
}

function shoutBary(table: Table, seat: number, at: number): Table | null {
  const { call, hands, bag, since } = table;
  const hand = hands[seat];
  if (!hand || hand.falseCall) return null;
  if (!call) return shoutLate(table, seat, at);
  if (at < since + Math.max(call.wasPaused ? 0 : TOO_EARLY, heldBack(table, seat))) return null;
  const why = hindranceTo(hand, call.quark);
  if (!why) return claim(table, call, seat, at);
  const newest = hand.held.at(-1);
  return {
    ...table,
    hands: hands.with(seat, afterFalseCall(hand, call.quark, why)),
    bag: newest ? setAside(bag, { colour: newest.colour, flavour: newest.flavour }) : bag,
  };
}

export function play(table: Table, step: Step): Table | null {
  const { at, by, action } = step;
  if (table.phase === 'over') return null;
  if (by === 'table') return playForTable(table, step);
  if (action === BARY) return shoutBary(table, by, at);
  const mayWin = table.phase === 'complete' && by === table.claimer && at >= table.since + BEFORE_BINGO;
  return action === BINGO && mayWin ? { ...table, phase: 'over' } : null;
}
