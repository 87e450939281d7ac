import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { dateText } from '../../language/format.ts';
import type { Plot, Point } from '../../rewards/trend.ts';
import './chart.css';

interface ChartProps {
  title: string;
  /** Its last dot stands out. */
  plot: Plot;
  /** Rising. The scale runs from nought to the last. */
  ticks: number[];
  write(y: number): string;
}

/** Round numbers of seconds, up to the longest time or above it. */
export function timeTicks({ dots, line }: Plot): number[] {
  const longest = Math.max(1, ...[...dots, ...line].map(({ y }) => y));
  const step = longest > 60_000 ? 60_000 : 10_000;
  const top = Math.ceil(longest / step) * step;
  return [0, top / 2, top];
}

/** Drawn in hundredths of its box, so that it fills whatever room it gets. */
export function Chart({ title, plot: { dots, line, from, to }, ticks, write }: ChartProps): VNode {
  const latest = dots.at(-1)!;
  const across = (x: number): number => 4 + 93 * (x / latest.x || 0);
  const down = (y: number): number => 100 - (100 * y) / ticks.at(-1)!;
  const place = ({ x, y }: Point): string => `${across(x)} ${down(y)}`;
  const [first, last] = [write(dots[0]!.y), write(latest.y)];
  return (
    <div class="chart" dir="ltr" role="img" aria-label={t`${title}: from ${first} to ${last}`}>
      <svg>
        {ticks.map((y) => (
          <text y={`${down(y)}%`} dx="-0.4em" dy="0.35em" text-anchor="end">
            {write(y)}
          </text>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="chart-rules" d={ticks.map((y) => `M0 ${down(y)}H100`).join('')} />
          <polyline points={line.map(place).join(' ')} />
          <path class="chart-dots" d={dots.map((dot) => `M${place(dot)}h.01`).join('')} />
        </svg>
        <circle cx={`${across(latest.x)}%`} cy={`${down(latest.y)}%`} r="6" />
      </svg>
      <p>
        <bdi>{dateText(from)}</bdi> <bdi>{dateText(to)}</bdi>
      </p>
    </div>
  );
}
