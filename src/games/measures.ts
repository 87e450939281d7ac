import { plural, t } from '@lingui/core/macro';
import { clockText, secondsText } from '../language/format.ts';
import { isMoreBetter } from './ranking.ts';

export { valueIn } from './ranking.ts';

/** The name of a field in a score. It is stored in the keys of bests, so it never changes. */
export type Measure = string;

export interface MeasureKind {
  isMoreBetter: boolean;
  /** Hidden from a player who hides the clock. */
  isTime?: boolean;
  /** Absent for the stars, which are drawn, and for the win, which is marked. */
  texts?: MeasureTexts;
  /** In place of `texts`, for a short time: each is given it in seconds, as text. */
  inSeconds?: Omit<MeasureTexts<string>, 'figure'>;
}

export interface Measures {
  measures?: Record<Measure, MeasureKind>;
}

export interface MeasureTexts<Value = number> {
  /** The value alone, as a figure. */
  figure(value: Value): string;
  /** Under the figure, and under a personal best. */
  label(): string;
  bestLabel(): string;
  /** The value with its unit, for a row of a board. */
  detail(value: Value): string;
  /** A new personal best, and by how much it beat the old. */
  gain(by: Value): string;
}

/** The measures that any game can use. */
const SHARED: Record<Measure, Omit<MeasureKind, 'isMoreBetter'>> = {
  won: {},
  stars: {},
  time: {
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
    isTime: true,
    inSeconds: {
      label: () => t({ message: 'to claim', comment: 'Under the mean time from a call to the press that claimed it' }),
      bestLabel: () => t`quickest to claim`,
      detail: (seconds) => t`${seconds} to claim`,
      gain: (seconds) => t`Best time to claim, ${seconds} quicker`,
    },
  },
  moves: {
    texts: {
      figure: String,
      label: () => t`moves`,
      bestLabel: () => t`fewest moves`,
      detail: (moves) => plural(moves, { one: '# move', other: '# moves' }),
      gain: (moves) => t`Fewest moves, ${moves} fewer than before`,
    },
  },
  points: {
    texts: {
      figure: String,
      label: () => t`points`,
      bestLabel: () => t`most points`,
      detail: (points) => plural(points, { one: '# point', other: '# points' }),
      gain: (points) => t`Most points, ${points} more than before`,
    },
  },
};

export function kindOf(game: Measures, measure: Measure): MeasureKind {
  const { isTime, texts, inSeconds } = game.measures?.[measure] ?? SHARED[measure]!;
  const ofSeconds: MeasureTexts | undefined = inSeconds && {
    ...inSeconds,
    figure: (time) => secondsText(time),
    detail: (time) => inSeconds.detail(secondsText(time)),
    gain: (by) => inSeconds.gain(secondsText(by)),
  };
  return { isMoreBetter: isMoreBetter(game, measure), isTime, texts: texts ?? ofSeconds };
}
