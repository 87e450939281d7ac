import type { Luck } from '../../game.ts';
import type { Showing } from '../view.ts';

/** About how many of the last cards shown each level holds in mind. */
export const SPANS = { easy: 2, medium: 4, hard: 8 };

/**
 * The chance of still knowing a card once `age` more have been shown.
 * It falls evenly from certain, at half the span, to nil at one and a half spans.
 */
export function chanceToRemember(age: number, span: number): number {
  return Math.min(1, Math.max(0, 1.5 - (age + 0.5) / span));
}

/** Each showing draws its luck once, so a card that has been forgotten stays so until it is shown again. */
export function remember(shown: readonly Showing[], span: number, luck: Luck): Showing[] {
  const met = new Set<number>();
  const kept: Showing[] = [];
  for (let index = shown.length - 1; index >= 0; index--) {
    const showing = shown[index]!;
    const chance = chanceToRemember(shown.length - 1 - index, span);
    if (!chance) break;
    if (!met.has(showing.card) && luck(`keep/${index}`) < chance) kept.push(showing);
    met.add(showing.card);
  }
  return kept;
}
