import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Score } from '../../games/game.ts';
import { clockText, dateText, percentText } from '../../language/format.ts';
import { language } from '../../language/language.ts';
import type { Row } from '../../storage/results.ts';
import { Chart, type Point, timeTicks } from './Chart.tsx';
import { weeklyMeans } from './tallies.ts';

const CHART_TITLES = {
  time: msg`Time`,
  stars: msg`Stars`,
  recall: msg`Recall`,
};

/** More dots than this hide each other. The line still counts every game. */
const MOST_DOTS = 150;

/** Time, stars and Recall on one board. `rows` has the latest first. */
export function Weeks({ rows }: { rows: Row[] }): VNode {
  function chart(
    name: keyof typeof CHART_TITLES,
    read: (score: Score) => number | undefined,
    write: (y: number) => string,
    ticks?: number[],
  ): VNode | null {
    const all = rows.toReversed().flatMap(({ result, seat }): Point[] => {
      const y = read(result.scores[seat]!);
      return y === undefined ? [] : [{ x: result.finishedAt, y }];
    });
    if (all.length < 2) return null;
    const dots = all.filter((_, index) => index === all.length - 1 || index % Math.ceil(all.length / MOST_DOTS) === 0);
    const ends: [string, string] = [dateText(all[0]!.x), dateText(all.at(-1)!.x)];
    return (
      <figure>
        <figcaption class="row-title">{t(CHART_TITLES[name])}</figcaption>
        <Chart
          title={t(CHART_TITLES[name])}
          dots={dots}
          line={weeklyMeans(all)}
          ticks={ticks ?? timeTicks(all)}
          write={write}
          ends={ends}
        />
      </figure>
    );
  }
  if (rows.length < 2) return <p class="soft">{t`After two games, a chart shows here.`}</p>;
  return (
    <>
      <div class="weeks">
        {chart('time', ({ time }) => time, clockText)}
        {chart(
          'stars',
          ({ stars }) => stars,
          (stars) => stars.toLocaleString(language.value),
          [1, 3, 5],
        )}
        {chart(
          'recall',
          ({ used, chances }) => (chances ? used! / chances : undefined),
          (share) => percentText(share, 1),
          [0, 0.5, 1],
        )}
      </div>
      <small class="soft">{t`Each dot is a game. The line joins the weeks’ averages.`}</small>
    </>
  );
}
