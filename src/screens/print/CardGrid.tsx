import type { VNode } from 'preact';
import { range } from '../../games/lists.ts';
import type { CardPage } from './pages.ts';

/** In millimetres: how far the cut marks reach past the cards, and how near they come. */
const REACH = 4;
const GAP = 1;

/** Marks outside the cards to lay a ruler on, and faint lines between them for scissors. */
function CutLines({ width, height, columns, cards }: CardPage): VNode {
  const rows = Math.ceil(cards.length / columns);
  const [across, down, length] = [columns * width, rows * height, REACH - GAP];
  const xs = range(columns + 1).map((column) => column * width);
  const ys = range(rows + 1).map((row) => row * height);
  const lines = [...xs.map((x) => `M${x} 0v${down}`), ...ys.map((y) => `M0 ${y}h${across}`)];
  const marks = [
    ...xs.map((x) => `M${x} ${-GAP}v${-length}M${x} ${down + GAP}v${length}`),
    ...ys.map((y) => `M${-GAP} ${y}h${-length}M${across + GAP} ${y}h${length}`),
  ];
  const box = [across + 2 * REACH, down + 2 * REACH];
  return (
    <svg viewBox={[-REACH, -REACH, ...box].join(' ')} aria-hidden="true">
      <path d={lines.join('')} stroke="#aaa" stroke-width=".2" />
      <path class="cut-marks" d={marks.join('')} stroke="#000" stroke-width=".25" />
    </svg>
  );
}

/** `set` goes in each card's corner, so that a class can sort its cards again. */
export function CardGrid({ page, set }: { page: CardPage; set?: number }): VNode {
  const { width, height, columns, cards, scale = 1 } = page;
  return (
    <div class="cut-out" style={{ padding: `${REACH}mm`, '--mm': `${scale}mm` }}>
      <CutLines {...page} />
      <ul style={{ grid: `auto-flow ${height}mm / repeat(${columns}, ${width}mm)`, fontSize: `${width}mm` }}>
        {cards.map((card) => (
          <li>
            {card}
            {set && <small>{set}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}
