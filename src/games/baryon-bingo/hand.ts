import type { Baryon } from './baryons.ts';
import type { Colours, Quark } from './quarks.ts';

export const SLOTS = 3;

export interface Placed extends Quark {
  slot: number;
}

/** Why a card cannot use a quark: it has no such flavour, those slots are full, or it holds that colour. */
export type Hindrance = 'no-slot' | 'slot-full' | 'has-colour';

export interface FalseCall {
  quark: Quark;
  why: Hindrance;
  returned: Placed | undefined;
}

/** One seat's card, and how its player is doing. */
export interface Hand {
  baryon: Baryon;
  /** The newest is last. */
  held: readonly Placed[];
  /** Shuts the seat out of this call. It stays until the next one, so that its reason can be read. */
  falseCall: FalseCall | null;
  mistakes: number;
  claimTimes: readonly number[];
}

export function emptyHand(baryon: Baryon): Hand {
  return { baryon, held: [], falseCall: null, mistakes: 0, claimTimes: [] };
}

/** The colour in each slot. */
export function coloursOf({ baryon, held }: Hand): Colours {
  return baryon.flavours.map((_, slot) => held.find((quark) => quark.slot === slot)?.colour);
}

function emptySlotFor(hand: Hand, { flavour }: Quark): number {
  return coloursOf(hand).findIndex((colour, slot) => !colour && hand.baryon.flavours[slot] === flavour);
}

export function hindranceTo(hand: Hand, quark: Quark): Hindrance | null {
  if (!hand.baryon.flavours.includes(quark.flavour)) return 'no-slot';
  if (hand.held.some(({ colour }) => colour === quark.colour)) return 'has-colour';
  return emptySlotFor(hand, quark) < 0 ? 'slot-full' : null;
}

export function canClaim(hand: Hand, quark: Quark): boolean {
  return !hand.falseCall && !hindranceTo(hand, quark);
}

export function afterClaim(hand: Hand, quark: Quark, claimTime: number): Hand {
  const placed = { ...quark, slot: emptySlotFor(hand, quark) };
  return { ...hand, held: [...hand.held, placed], claimTimes: [...hand.claimTimes, claimTime] };
}

export function afterFalseCall(hand: Hand, quark: Quark, why: Hindrance): Hand {
  const falseCall = { quark, why, returned: hand.held.at(-1) };
  return { ...hand, held: hand.held.slice(0, -1), falseCall, mistakes: hand.mistakes + 1 };
}

/** The stars that completing the card would earn. */
export function starsInReach({ mistakes }: Hand): number {
  return Math.max(1, 5 - mistakes);
}

export function starsOf(hand: Hand): number {
  return Math.min(starsInReach(hand), 2 + hand.held.length);
}
