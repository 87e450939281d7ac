import { sum } from '../lists.ts';

export const COLOURS = ['red', 'green', 'blue'] as const;
export type Colour = (typeof COLOURS)[number];

/** The colour in each of a card's three slots. */
export type Colours = readonly (Colour | undefined)[];
export const NO_COLOURS: Colours = [undefined, undefined, undefined];

export const FLAVOURS = ['up', 'down', 'strange', 'bottom'] as const;
export type Flavour = (typeof FLAVOURS)[number];

export interface Quark {
  colour: Colour;
  flavour: Flavour;
}

const COPIES = 6;

/** All 72. Deals are shuffles of this list, so it keeps its order for ever. */
export const QUARKS: readonly Quark[] = FLAVOURS.flatMap((flavour) =>
  COLOURS.flatMap((colour) => Array.from({ length: COPIES }, () => ({ colour, flavour }))),
);

export function isAlike(one: Quark, other: Quark): boolean {
  return one.colour === other.colour && one.flavour === other.flavour;
}

/** By the charge in thirds, in which sums are exact. */
const CHARGES: Record<number, string> = { [-3]: '−1', [-1]: '−⅓', 0: '0', 2: '+⅔', 3: '+1' };

/** The electric charge of one quark, or of a card's three. */
export function chargeText(...flavours: Flavour[]): string {
  return CHARGES[sum(flavours.map((flavour) => (flavour === 'up' ? 2 : -1)))]!;
}
