import type { Kind } from './position.ts';

/** What a mover faces. With cards open, they are alike, of a group of this kind, and count among its known cards. */
export interface Situation extends Kind {
  position: number;
  open: number;
  /** Whether this move has shown a new card. */
  hasLearnt: boolean;
}

/**
 * What a mover can do. A `decoy` is a known card of another group, turned to miss on purpose. In a move that has shown
 * nothing new it is a `stall`, which best play may not use. `start` opens a move with a known card of one kind.
 */
export type Option = 'twin' | 'take' | 'unseen' | 'decoy' | 'stall' | 'obstacle' | `start ${number}/${number}`;

export type Worths = Partial<Record<Option, number>>;

export interface Advice {
  worths: Worths;
  /** What best play is worth to each seat, the mover first and then in the order of play. */
  prospects: number[];
}

export function beforeMove(position: number): Situation {
  return { position, left: 0, known: 0, open: 0, hasLearnt: false };
}

export function startWith({ left, known }: Kind): Option {
  return left > 1 ? `start ${left}/${known}` : 'obstacle';
}

/** The worth of the best card to turn: with cards open, that of Risk. */
export function bestCard({ take, stall, ...cards }: Worths): number {
  return Math.max(...(Object.values(cards) as number[]));
}

export function bestWorth(worths: Worths): number {
  return Math.max(bestCard(worths), worths.take ?? -Infinity);
}
