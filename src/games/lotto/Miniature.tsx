import type { VNode } from 'preact';
import { BLANK, cardOf, FREE, linesOf } from './cards.ts';
import { type Options, shapeOf } from './sizes.ts';

const STEP = 10;

/** A card drawn small, with the squares filled that would `win`. Sized by the font, unless its place sizes pictures. */
export function Miniature({ size, win }: { size: string; win?: Options['win'] }): VNode {
  const { columns, rows } = shapeOf(size);
  const line = linesOf(size).at(-1)!;
  return (
    <svg class="lotto-miniature" viewBox={`-1 -1 ${columns * STEP + 2} ${rows * STEP + 2}`} aria-hidden="true">
      <rect x="-1" y="-1" width="100%" height="100%" rx="3" fill="#24604c" />
      {cardOf({ size, deal: 'A' }, 1).map((group, square) => {
        const isMarked = group === FREE || win === 'full' || (win && line.includes(square));
        const [x, y] = [(square % columns) * STEP + 1, Math.floor(square / columns) * STEP + 1];
        return (
          group !== BLANK && <rect {...{ x, y }} width="8" height="8" rx="2" fill={isMarked ? '#ffc53d' : '#fffdf7'} />
        );
      })}
    </svg>
  );
}
