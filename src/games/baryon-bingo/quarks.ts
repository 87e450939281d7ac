export const COLOURS = ['red', 'green', 'blue'] as const;
export type Colour = (typeof COLOURS)[number];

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

/** Electric charge in thirds, so that sums are exact. */
export function thirdsOfCharge(flavour: Flavour): number {
  return flavour === 'up' ? 2 : -1;
}
