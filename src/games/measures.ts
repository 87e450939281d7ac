import { plural, t } from '@lingui/core/macro';
import { clockText, secondsText } from '../language/format.ts';
import type { Score } from './game.ts';

/** The name of a field in a score. It is stored in the keys of bests, so it never changes. */
export type Measure = string;

export interface MeasureKind {
  isMoreBetter: boolean;
  /** Hidden from a player who hides the clock. */
  isTime?: boolean;
  /** Absent for the stars, which are drawn, and for the win, which is marked. */
  texts?: MeasureTexts;
}

export interface MeasureTexts {
  /** The value alone, as a figure. */
  figure(value: number): string;
  /** Under the figure, and under a personal best. */
  label(): string;
  bestLabel(): string;
  /** The value with its unit, for a row of a board. */
  detail(value: number): string;
  /** A new personal best, and by how much it beat the old. */
  gain(by: number): string;
}

/** The measures that any game can use. */
const SHARED: Record<Measure, MeasureKind> = {
  won: { isMoreBetter: true },
  stars: { isMoreBetter: true },
  time: {
    isMoreBetter: false,
    isTime: true,
    texts: {
      figure: clockText,
      label: () => t`time`,
      bestLabel: () => t`fastest time`,
      detail: clockText,
      gain: (by) => t`Best time, ${{ seconds: secondsText(by) }} quicker`,
    },
  },
  claimTime: {
    isMoreBetter: false,
    isTime: true,
    texts: {
      figure: secondsText,
      label: () => t({ message: 'to claim', comment: 'Under the mean time from a call to the press that claimed it' }),
      bestLabel: () => t`quickest to claim`,
      detail: (time) => t`${{ seconds: secondsText(time) }} to claim`,
      gain: (by) => t`Best time to claim, ${{ seconds: secondsText(by) }} quicker`,
    },
  },
  moves: {
    isMoreBetter: false,
    texts: {
      figure: String,
      label: () => t`moves`,
      bestLabel: () => t`fewest moves`,
      detail: (moves) => plural(moves, { one: '# move', other: '# moves' }),
      gain: (moves) => t`Fewest moves, ${moves} fewer than before`,
    },
  },
  points: {
    isMoreBetter: true,
    texts: {
      figure: String,
      label: () => t`points`,
      bestLabel: () => t`most points`,
      detail: (points) => plural(points, { one: '# point', other: '# points' }),
      gain: (points) => t`Most points, ${points} more than before`,
    },
  },
};

export function kindOf({ measures }: { measures?: Record<Measure, MeasureKind> }, measure: Measure): MeasureKind {
  return measures?.[measure] ?? SHARED[measure]!;
}

/** A win counts as 1. */
export function valueIn(score: Score, measure: Measure): number | undefined {
  const value = score[measure as keyof Score];
  return value === undefined ? undefined : Number(value);
}
