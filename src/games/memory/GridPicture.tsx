import type { VNode } from 'preact';
import { gridFor, layOut } from './grid.ts';

/** A table's size, drawn as a little grid. */
export function GridPicture({ cards }: { cards: number }): VNode {
  const { columns, rows, places } = layOut(gridFor(cards), cards, false);
  return (
    <svg viewBox={`1 1 ${columns} ${rows}`} fill="currentColor" aria-hidden="true">
      {places.map(({ row, column }) => (
        <rect x={column + 0.1} y={row + 0.1} width="0.8" height="0.8" rx="0.18" />
      ))}
    </svg>
  );
}
