import type { ComponentChildren, VNode } from 'preact';
import './plot.css';

export interface Scale {
  across(x: number): number;
  up(y: number): number;
  /** For a polyline or a polygon. */
  through(points: [x: number, y: number][]): string;
}

interface PlotProps {
  label: string;
  /** The first and last are the plot's ends. */
  xTicks: [x: number, words: string][];
  yTicks: [y: number, words: string][];
  onPoint?(x: number): void;
  children(scale: Scale): ComponentChildren;
}

const [WIDTH, HEIGHT] = [300, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 278, 12, 106];

/** The frame of the coach's small charts. */
export function Plot({ label, xTicks, yTicks, onPoint, children }: PlotProps): VNode {
  const [firstX, lastX, firstY, lastY] = [xTicks[0]![0], xTicks.at(-1)![0], yTicks[0]![0], yTicks.at(-1)![0]];
  const across = (x: number): number => LEFT + ((RIGHT - LEFT) * (x - firstX)) / (lastX - firstX);
  const up = (y: number): number => BOTTOM - ((BOTTOM - TOP) * (y - firstY)) / (lastY - firstY);
  const through: Scale['through'] = (points) => points.map(([x, y]) => `${across(x)},${up(y)}`).join(' ');

  function point({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const share = (((clientX - left) * WIDTH) / width - LEFT) / (RIGHT - LEFT);
    onPoint?.(firstX + share * (lastX - firstX));
  }

  return (
    <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label} onClick={point}>
      {yTicks.map(([y, words]) => (
        <>
          <path class="plot-rule" d={`M${LEFT} ${up(y)}H${RIGHT}`} />
          <text x={LEFT - 6} y={up(y) + 4} text-anchor="end">
            {words}
          </text>
        </>
      ))}
      {xTicks.map(([x, words]) => (
        <text x={across(x)} y={HEIGHT - 6} text-anchor="middle">
          {words}
        </text>
      ))}
      {children({ across, up, through })}
    </svg>
  );
}
