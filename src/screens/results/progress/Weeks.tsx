import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { clockText, decimalText, percentText } from '../../../language/format.ts';
import { plotWeeks, type Reading, type Trend } from '../../../rewards/trend.ts';
import { Chart, timeTicks } from '../../parts/Chart.tsx';
import type { Shown } from '../shown.ts';

/** Time, stars and Recall on one board. */
export function Weeks({ trend, shown }: { trend: Trend; shown: Shown }): VNode {
  function chart(reading: Reading, title: string, write: (y: number) => string, ticks?: number[]): VNode | undefined {
    const plot = plotWeeks(trend[reading], Date.now());
    return (
      plot && (
        <figure>
          <figcaption class="row-title">{title}</figcaption>
          <Chart title={title} plot={plot} ticks={ticks ?? timeTicks(plot)} write={write} />
        </figure>
      )
    );
  }
  const time = shown.showClock && chart('time', t`Time`, clockText);
  const stars = shown.showStars && chart('stars', t`Stars`, (count) => decimalText(count, 0), [1, 3, 5]);
  const recall = chart('recall', t`Recall`, (share) => percentText(share, 1), [0, 0.5, 1]);
  if (!time && !stars && !recall) return <p class="soft">{t`After two games, a chart shows here.`}</p>;
  return (
    <>
      <div class="weeks">
        {time}
        {stars}
        {recall}
      </div>
      <small class="soft">
        {t`Each dot is a game. The line joins the weeks’ averages.`}{' '}
        {recall && t`Recall is how often a twin that had been seen was found. Luck cannot change it.`}
      </small>
    </>
  );
}
