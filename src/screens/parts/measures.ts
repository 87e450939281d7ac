import type { Score } from '../../games/game.ts';
import type { Game } from '../../games/kit.ts';
import { kindOf, type Measure, type MeasureTexts, valueIn } from '../../games/measures.ts';

export interface Figured extends MeasureTexts {
  measure: Measure;
  isTime?: boolean;
}

/** Those of the measures that are shown as figures. */
export function figured(game: Game, measures: readonly Measure[]): Figured[] {
  return measures.flatMap((measure) => {
    const { texts, isTime } = kindOf(game, measure);
    return texts ? [{ ...texts, measure, isTime }] : [];
  });
}

export function figureText({ figure }: Figured, value: number | undefined): string {
  return value === undefined ? '–' : figure(value);
}

/** Whether the time is the weightiest of the figures in this order. */
export const ranksByTime = (game: Game, order: readonly Measure[]): boolean =>
  figured(game, order)[0]?.measure === 'time';

/** What a row says beside its stars and its time: "14 moves", "22 points" or "1.2 s to claim". */
export function detailText(game: Game, order: readonly Measure[], score: Score): string {
  const shown = figured(game, order).find(({ measure }) => measure !== 'time');
  const value = shown && valueIn(score, shown.measure);
  return value === undefined ? '–' : shown!.detail(value);
}
