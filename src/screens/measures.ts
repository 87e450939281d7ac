import { plural, t } from '@lingui/core/macro';
import type { Score } from '../games/game.ts';
import type { Measure, Ranking } from '../games/kit.ts';
import { clockText, secondsText } from '../language/format.ts';

/** The measures that are shown as figures. Stars are drawn, and a win is marked. */
export type Figured = Exclude<Measure, 'won' | 'stars'>;

export function figured(measures: readonly Measure[]): Figured[] {
  return measures.filter((measure) => measure !== 'won' && measure !== 'stars');
}

export function figureText(measure: Figured, value: number | undefined): string {
  if (value === undefined) return '–';
  return { time: clockText, claimTime: secondsText, moves: String, points: String }[measure](value);
}

/** What a row says beside its stars and its time: "14 moves", "22 points" or "1.2 s to claim". */
export function detailText(order: Ranking['alone'], score: Score): string {
  const measure = figured(order).find((one) => one !== 'time');
  const value = measure && score[measure];
  if (!measure || value === undefined) return '–';
  if (measure === 'claimTime') return t`${{ seconds: secondsText(value) }} to claim`;
  return measure === 'moves'
    ? plural({ moves: value }, { one: '# move', other: '# moves' })
    : plural({ points: value }, { one: '# point', other: '# points' });
}
