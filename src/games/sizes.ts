import type { Game, Kit } from './kit.ts';

/** The sizes that a deck of so many groups can fill, in the game's order. */
export function sizesFilled({ sizes }: Game, { rules }: Kit, groups: number): string[] {
  return sizes.filter((size) => (rules.countFaces?.(size) ?? 0) <= groups);
}

/** The wanted size if it is on offer, else the largest that is. */
export function sizeAmong({ rules }: Kit, sizes: string[], wanted: string): string {
  if (sizes.includes(wanted)) return wanted;
  return sizes.toSorted((one, other) => rules.countFaces!(other) - rules.countFaces!(one))[0]!;
}
