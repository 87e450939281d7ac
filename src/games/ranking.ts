import type { Score } from './game.ts';
import type { Measure, Measures } from './measures.ts';

/** What storage needs of a measure. Its texts are apart from this, since the first screen has no use for them. */

export function isMoreBetter({ measures }: Measures, measure: Measure): boolean {
  return measures?.[measure]?.isMoreBetter ?? ['won', 'stars', 'points'].includes(measure);
}

/** A win counts as 1. */
export function valueIn(score: Score, measure: Measure): number | undefined {
  const value = score[measure as keyof Score];
  return value === undefined ? undefined : Number(value);
}
