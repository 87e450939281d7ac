import { t } from '@lingui/core/macro';
import megaphone from 'picture:megaphone';
import type { VNode } from 'preact';
import type { Game } from '../kit.ts';

/** A proton, drawn apart from the table's quarks so that the first screen stays small. Sized by the font. */
function Cover(): VNode {
  return (
    <svg viewBox="-50 -50 100 100" width="1.5em" height="1.5em" stroke-width="5" stroke-linejoin="round">
      <circle r="50" fill="#efe2c6" />
      <path d="M0-41 18-9h-36z" fill="#c9372c" stroke="#c9372c" />
      <path d="M-35-1h28v28h-28z" fill="#1d7a43" stroke="#1d7a43" />
      <circle cx="21" cy="13" r="18" fill="#2361d1" />
      <text x="0 -21 21" y="-13 19 20" fill="#fff" font-size="21" font-weight="600" text-anchor="middle">
        uud
      </text>
    </svg>
  );
}

const paces = { sizeKey: 'pace', sizes: ['relaxed', 'normal', 'fast', 'manual'], defaultSize: 'normal' };

const caller: Game = {
  id: 'bingo-caller',
  path: 'bingo/caller',
  name: () => t`Caller only`,
  tagline: () => t`For playing with paper cards.`,
  Cover: () => <img src={megaphone} alt="" style="width:1em" />,
  ...paces,
  load: async () => (await import('./kit.tsx')).callerKit,
};

export const baryonBingo: Game = {
  id: 'bingo',
  path: 'bingo',
  name: () => t`Baryon Bingo`,
  tagline: () => t`Be first to shout, and build a particle.`,
  Cover,
  ...paces,
  ranking: {
    alone: ['won', 'stars', 'claimTime'],
    together: ['won', 'stars', 'claimTime'],
    bests: ['time', 'claimTime'],
  },
  extras: [caller],
  load: async () => (await import('./kit.tsx')).kit,
};
