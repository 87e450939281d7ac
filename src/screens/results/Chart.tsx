import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import './chart.css';

export interface Point {
  x: number;
  y: number;
}

interface ChartProps {
  title: string;
  /** In order of `x`. The last one stands out. */
  dots: Point[];
  line: Point[];
  /** Rising. The scale runs from nought to the last. */
  ticks: number[];
  write(y: number): string;
  /** The words under its left and right ends. */
  ends: [string, string];
}

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 290, 12, 150];

/** Round numbers of seconds, up to the longest time or above it. */
export function timeTicks(dots: readonly Point[]): number[] {
  const longest = dots.reduce((most, { y }) => Math.max(most, y), 1);
  const step = longest > 60_000 ? 60_000 : 10_000;
  const top = Math.ceil(longest / step) * step;
  return [0, top / 2, top];
}

export function Chart({ title, dots, line, ticks, write, ends }: ChartProps): VNode {
  const [first, last] = [dots[0]!, dots.at(-1)!];
  const across = (x: number): number => LEFT + 8 + (RIGHT - LEFT - 16) * ((x - first.x) / (last.x - first.x) || 0);
  const up = (y: number): number => BOTTOM - ((BOTTOM - TOP) * y) / ticks.at(-1)!;
  return (
    <svg
      class="chart"
      viewBox="0 0 300 174"
      role="img"
      aria-label={t`${title}: from ${{ first: write(first.y) }} to ${{ last: write(last.y) }}`}
    >
      {ticks.map((y) => (
        <>
          <path class="chart-rule" d={`M${LEFT} ${up(y)}H${RIGHT}`} />
          <text x={LEFT - 5} y={up(y) + 4} text-anchor="end">
            {write(y)}
          </text>
        </>
      ))}
      <polyline points={line.map(({ x, y }) => `${across(x)},${up(y)}`).join(' ')} />
      {dots.map((dot) => (
        <circle
          class={dot === last ? 'last' : undefined}
          cx={across(dot.x)}
          cy={up(dot.y)}
          r={dot === last ? 5 : 2.8}
        />
      ))}
      <text x={LEFT} y="169">
        {ends[0]}
      </text>
      <text x={RIGHT} y="169" text-anchor="end">
        {ends[1]}
      </text>
    </svg>
  );
}
