import { MOST_SEATS, type Rules, type Setup } from './game.ts';
import type { Game, Kit } from './kit.ts';

/** The fewest groups that a deck must give. */
export const leastGroups = (rules: Rules, size: string): number => (rules.leastFaces ?? rules.countFaces)?.(size) ?? 0;

/** How many groups a game was dealt. */
export function groupsIn(rules: Rules, { size, groups = Infinity }: Pick<Setup, 'size' | 'groups'>): number {
  return Math.max(leastGroups(rules, size), Math.min(groups, rules.countFaces?.(size) ?? 0));
}

/** The sizes that a deck could be played at, if it were large enough. */
export function sizesOfDeck({ sizes, deckSizes = {} }: Game, deck = ''): string[] {
  if (Object.hasOwn(deckSizes, deck)) return [deckSizes[deck]!];
  return sizes.filter((size) => !Object.values(deckSizes).includes(size));
}

/** The deck that goes with this size, if it is one deck's own. */
export function deckOfSize({ deckSizes = {} }: Game, size: string): string | undefined {
  return Object.keys(deckSizes).find((deck) => deckSizes[deck] === size);
}

/** The sizes that a deck of so many groups can fill, in the game's order. */
export function sizesFilled(game: Game, { rules }: Pick<Kit, 'rules'>, groups: number, deck?: string): string[] {
  return sizesOfDeck(game, deck).filter((size) => leastGroups(rules, size) <= groups);
}

/** The wanted size if it is on offer, else the largest that is. */
export function sizeAmong({ rules }: Kit, sizes: string[], wanted: string): string {
  if (sizes.includes(wanted)) return wanted;
  return sizes.toSorted((one, other) => rules.countFaces!(other) - rules.countFaces!(one))[0]!;
}

export const mostSeats = ({ seats }: Game, hasBots: boolean): number =>
  Math.min(seats.most, hasBots ? MOST_SEATS : Infinity);

/** Whether it only calls, for a room that holds numbered cards. */
export const callsRoom = ({ sideOnCards, ranking }: Game): boolean => !!sideOnCards && !ranking;
