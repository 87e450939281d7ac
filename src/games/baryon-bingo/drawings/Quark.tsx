import type { VNode } from 'preact';
import type { Colour, Flavour, Quark } from '../quarks.ts';

// Drawn with SVG attributes alone, so that they print as they show. Each fills a square from -50 to 50.

export const SQUARE = '-50 -50 100 100';

/** Hue never tells a colour alone: each has a shape. `place` fits a flavour's picture inside it. */
const SHAPES: Record<Colour, { ink: string; path: string; place: string }> = {
  red: { ink: '#c9372c', path: 'M0-43 44 35H-44z', place: 'translate(0 11)scale(2)' },
  green: { ink: '#1d7a43', path: 'M-34-34h68v68h-68z', place: 'scale(2.5)' },
  blue: { ink: '#2361d1', path: 'M0-38a38 38 0 0 0 0 76 38 38 0 0 0 0-76z', place: 'scale(2.5)' },
};

/** A balloon, an anchor, a spiral and a boot. Unlike u, d and b, none turns into another from across the table. */
const PICTURES: Record<Flavour, { solid?: string; line?: string }> = {
  up: {
    solid: 'M0-12c4.2 0 7 3 7 6.8C7-1 3.5 2.5 1 3.4L2.2 6h-4.4L-1 3.4C-3.5 2.5-7-1-7-5.2-7-9-4.2-12 0-12',
    line: 'M0 5c-2 2.5 2 3.5 0 6',
  },
  down: {
    solid: 'M-10 0l5 4.5-6.5 2zM10 0 5 4.5l6.5 2z',
    line: 'M0-5.5a2.6 2.6 0 1 1 .1 0V10M-4-2h8M-8.5 4C-7 12.5 7 12.5 8.5 4',
  },
  strange: { line: 'M-1-1a2.2 2.2 0 0 1 4.4 0 4.4 4.4 0 0 1-8.8 0 7 7 0 0 1 14 0A9.5 9.5 0 0 1-7.5 6.5' },
  bottom: { solid: 'M-9-10H2v3H1v5c0 2 2 2.5 5 3.2s5 2 5 5.3V10H-1l-2-1.5V10h-6c-1-6 1-7 1-11v-6h-1z' },
};

/** In a square from -12 to 12. */
export function FlavourMark({ flavour, ink, place }: { flavour: Flavour; ink: string; place: string }): VNode {
  const { solid, line } = PICTURES[flavour];
  return (
    <g transform={place}>
      <path d={solid} fill={ink} />
      <path d={line} fill="none" stroke={ink} stroke-width="2.2" stroke-linecap="round" />
    </g>
  );
}

/** For use inside an `svg`. With no flavour, it is the colour's bare shape. */
export function QuarkMark({ colour, flavour }: { colour: Colour; flavour?: Flavour }): VNode {
  const { ink, path, place } = SHAPES[colour];
  return (
    <>
      <path d={path} fill={ink} stroke={ink} stroke-width="12" stroke-linejoin="round" />
      {flavour && <FlavourMark flavour={flavour} ink="#fff" place={place} />}
    </>
  );
}

/** A quark on a pale disc, so that it stands out on felt and in the dark theme. It is always beside its words. */
export function QuarkCoin({ colour, flavour }: Quark): VNode {
  return (
    <svg class="quark-coin" viewBox={SQUARE} aria-hidden="true">
      <circle r="50" fill="#fffdf7" />
      {/* A triangle's corners reach the rim evenly only if it sits high. */}
      <g transform={colour === 'red' ? 'translate(0 -7)scale(.75)' : 'scale(.78)'}>
        <QuarkMark colour={colour} flavour={flavour} />
      </g>
    </svg>
  );
}
