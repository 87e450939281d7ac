import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { afterPaint } from './after-paint.ts';
import './confetti.css';

const COLOURS = ['#ffc53d', '#fffdf7', '#d9683f', '#7cc4f5', '#8fd6b7'];
const PIECES = 36;

/** Spreads the pieces evenly without a pattern that the eye can find. */
const scatter = (piece: number, step: number): number => (piece * step) % 1;

/** One shower over whatever holds it. Under reduced motion the pieces lie still. */
export function Confetti(): VNode {
  // A frame after whatever it celebrates, which has enough to draw.
  const [pieces, setPieces] = useState(0);
  useLayoutEffect(() => afterPaint(() => setPieces(PIECES)), []);
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: pieces }, (_, piece) => (
        <i
          style={{
            insetInlineStart: `${scatter(piece, 0.618) * 100}%`,
            background: COLOURS[piece % COLOURS.length],
            '--luck': scatter(piece, 0.414),
            '--spin': `${(scatter(piece, 0.732) - 0.5) * 1400}deg`,
          }}
        />
      ))}
    </div>
  );
}
