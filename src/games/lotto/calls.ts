import { AGAIN, CALL, callTimeOf, GAP } from '../calling/paces.ts';
import type { Due, Setup } from '../game.ts';
import { callsOf } from './cards.ts';
import { type Options, optionsOf, poolSize } from './sizes.ts';

/** The table's action that says the open call once more. It is stored in saves. */
export const REPEAT = 'repeat';

/** The calls of one game, as the room has heard them. The table and the caller both have these. */
export interface Calls extends Options {
  size: string;
  poolSize: number;
  /** The groups called so far. The last is the open call. */
  called: readonly number[];
  /** When each was first called. */
  calledAt: readonly number[];
  /** How often anything has been called, repeats included. */
  timesSaid: number;
  /** When the open call was last made. */
  since: number;
  /** When it was interrupted, until it is made again. */
  brokenOffAt: number | null;
}

/** No view may hold this. */
export interface Secret {
  order: readonly number[];
}

export function dealCalls(setup: Setup): Calls & Secret {
  const order = callsOf(setup, setup.gameNumber);
  const start = { called: [], calledAt: [], timesSaid: 0, since: 0, brokenOffAt: null };
  return { ...optionsOf(setup), size: setup.size, poolSize: poolSize(setup), order, ...start };
}

export const hasMoreCalls = ({ called, poolSize }: Calls): boolean => called.length < poolSize;

export function dueCall(calls: Calls): Due | null {
  const { called, pace, since, brokenOffAt } = calls;
  if (brokenOffAt !== null) return { at: brokenOffAt, action: AGAIN };
  const wait = called.length ? callTimeOf(pace) : GAP;
  return wait !== null && hasMoreCalls(calls) ? { at: since + wait, action: CALL } : null;
}

export function withNextCall<State extends Calls & Secret>(state: State, at: number): State {
  const { order, called, calledAt } = state;
  return madeAt({ ...state, called: order.slice(0, called.length + 1), calledAt: [...calledAt, at] }, at);
}

/** The call is said, and gets its whole time. */
export function madeAt<State extends Calls>(state: State, at: number): State {
  return { ...state, timesSaid: state.timesSaid + 1, since: at, brokenOffAt: null };
}

export function repeated<State extends Calls>(state: State): State | null {
  return state.called.length ? { ...state, timesSaid: state.timesSaid + 1 } : null;
}

export function interrupted<State extends Calls>(state: State, at: number): State {
  return state.called.length ? { ...state, brokenOffAt: at } : state;
}

export const sinceFirstCall = ({ calledAt }: Calls, now: number): number => now - (calledAt[0] ?? now);
