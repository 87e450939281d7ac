import type { Setup } from '../game.ts';
import { shuffled } from '../random.ts';
import { type Quark, QUARKS } from './quarks.ts';

export interface Bag {
  seed: string;
  /** How often the quarks set aside have been shuffled back. */
  refills: number;
  /** In the order that they will be called. */
  inside: readonly Quark[];
  aside: readonly Quark[];
}

/** The seats are no part of it, so a deal code gives the same calls at a table of any size. */
export function seedOf({ size, deal }: Setup): string {
  return `bingo/${size}/${deal}`;
}

export function fullBag(seed: string): Bag {
  return { seed, refills: 0, inside: shuffled(QUARKS, seed), aside: [] };
}

function refilled({ seed, refills, aside }: Bag): Bag {
  return { seed, refills: refills + 1, inside: shuffled(aside, `${seed}/refill/${refills}`), aside: [] };
}

export function draw(bag: Bag): [Quark, Bag] {
  const ready = bag.inside.length ? bag : refilled(bag);
  return [ready.inside[0]!, { ...ready, inside: ready.inside.slice(1) }];
}

export function setAside(bag: Bag, quark: Quark): Bag {
  return { ...bag, aside: [...bag.aside, quark] };
}
