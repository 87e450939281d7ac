import type { Bot, Due, Level, Luck, Played } from '../game.ts';
import { mean } from '../lists.ts';
import { canClaim } from './hand.ts';
import { callTimeOf } from '../calling/paces.ts';
import { BARY, BINGO, type BingoView, BOTS_MANUAL_TIME, heldBack, type Table, TOO_EARLY } from './table.ts';

interface Manner {
  /** The mean reaction time, as a share of the call time. */
  reaction: number;
  /** The chance of overlooking a quark that it can use. */
  misses: number;
  /** The chance of shouting for one that it cannot. */
  falseCalls: number;
}

const MANNERS: Record<Exclude<Level, 'match'>, Manner> = {
  easy: { reaction: 0.75, misses: 0.45, falseCalls: 0.05 },
  medium: { reaction: 0.55, misses: 0.27, falseCalls: 0.02 },
  hard: { reaction: 0.35, misses: 0.12, falseCalls: 0.005 },
  perfect: { reaction: 0.15, misses: 0, falseCalls: 0 },
};

/** A reaction strays from its mean by up to this share of it. */
const SPREAD = 0.3;
/** However slow its people, `match` still gets most of its shouts in before the call closes. */
const SLOWEST_REACTION = 0.85;
const BEFORE_BOTS_BINGO = 1000;

/** `match` reacts in its people's time, and errs as often as the level that is nearest in speed. */
function mannerOf({ level, skill }: Bot, callTime: number): Manner {
  if (level !== 'match') return MANNERS[level];
  if (skill === undefined) return MANNERS.easy;
  const reaction = Math.min(skill / callTime, SLOWEST_REACTION);
  const distance = (manner: Manner): number => Math.abs(manner.reaction - reaction);
  const nearest = Object.values(MANNERS).reduce((best, manner) => (distance(manner) < distance(best) ? manner : best));
  return { ...nearest, reaction };
}

export function bot(view: BingoView, seat: number, self: Bot, luck: Luck): Due | null {
  const { phase, call, calls, since } = view;
  if (phase === 'complete' && view.claimer === seat) return { at: since + BEFORE_BOTS_BINGO, action: BINGO };
  const hand = view.hands[seat]!;
  if (!call || call.brokenOffAt !== null || hand.falseCall) return null;

  const callTime = callTimeOf(view.setup.size) ?? BOTS_MANUAL_TIME;
  const { reaction, misses, falseCalls } = mannerOf(self, callTime);
  if (luck(`${calls}/shouts`) >= (canClaim(hand, call.quark) ? 1 - misses : falseCalls)) return null;

  // The difference of two draws is mostly small, as people's reactions are mostly near their mean.
  const stray = SPREAD * (luck(`${calls}/slower`) - luck(`${calls}/quicker`));
  const wait = Math.max(TOO_EARLY, Math.round(callTime * reaction * (1 + stray)));
  return { at: since + heldBack(view, seat) + wait, action: BARY };
}

/** The slowest person's mean time to claim. Somebody who has yet to claim may be the slowest, so then there is none. */
export function fit(people: Played<Table>[][]): number | undefined {
  const times = people.map((games) => mean(games.flatMap(({ state, seat }) => state.hands[seat]!.claimTimes)));
  const known = times.filter((time) => time !== undefined);
  return known.length && known.length === people.length ? Math.round(Math.max(...known)) : undefined;
}
