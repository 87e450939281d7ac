import type { VNode } from 'preact';
import { type Grid, layOut } from './grid.ts';

/** A table's size, drawn as a little grid. */
export function GridPicture({ grid, cards }: { grid: Grid; cards: number }): VNode {
  return (
    <svg viewBox={`1 1 ${grid.columns} ${grid.rows}`} fill="currentColor" aria-hidden="true">
      {layOut(grid, cards, false).places.map(({ row, column }) => (
        <rect x={column + 0.1} y={row + 0.1} width="0.8" height="0.8" rx="0.18" />
      ))}
    </svg>
  );
}
