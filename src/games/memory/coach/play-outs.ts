import { type Prospects, weigh } from './advise.ts';
import { isOver, kindsIn } from './position.ts';
import { type Option, type Situation, startWith } from './situation.ts';
import type { Stakes } from './stakes.ts';

/** Forgets nothing, turns known twins when it can and new cards otherwise, and never risks an unseen card. */
export function plainOption({ position, known, open }: Situation): Option {
  if (known > open) return 'twin';
  if (open) return open > 1 ? 'take' : 'unseen';
  const match = kindsIn(position).find((kind) => kind.known > 1);
  return match ? startWith(match) : 'unseen';
}

/**
 * Estimates for three seats and more, which have no one best play: the game is played out plainly.
 * Every way that the cards can fall is played, each position once, so there is no sampling noise.
 */
export function playOuts(stakes: Stakes): Prospects {
  const played = new Map<number, number[]>();
  return function playOut(situation): number[] {
    const { position, open } = situation;
    if (isOver(position)) return Array<number>(stakes.seats).fill(0);
    const prospects = (!open && played.get(position)) || weigh(stakes, situation, plainOption(situation), playOut);
    if (!open) played.set(position, prospects);
    return prospects;
  };
}
