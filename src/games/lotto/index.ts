import { t } from '@lingui/core/macro';
import megaphone from 'picture:megaphone';
import type { Game } from '../kit.ts';
import { GRIDS, markedSide, NUMBER_SIZES, OPTIONS } from './sizes.ts';

const choices = {
  sizeKey: 'grid',
  sizes: [...GRIDS, ...NUMBER_SIZES],
  defaultSize: '3',
  deckSizes: Object.fromEntries(NUMBER_SIZES.map((size) => [`ready-numbers-${size}`, size])),
  options: OPTIONS,
  sideOnCards: markedSide,
  levels: [],
};

const caller: Game = {
  id: 'lotto-caller',
  path: 'lotto/caller',
  name: () => t({ message: 'Lotto for a room', comment: 'The device only calls, and people play on paper or phones' }),
  tagline: () => t`For playing with paper cards.`,
  cover: { picture: megaphone, width: 1 },
  ...choices,
  seats: { least: 0, most: 0 },
  loadRules: async () => (await import('./caller/rules.ts')).rules,
  load: async () => (await import('./caller/kit.tsx')).callerKit,
};

export const lotto: Game = {
  id: 'lotto',
  path: 'lotto',
  name: () => t({ message: 'Lotto', comment: 'The game: bingo with pictures, words or numbers. No lottery' }),
  tagline: () => t`Hear the call, and fill a line.`,
  cover: { picture: 'covers/lotto.svg', width: 1.5 },
  ...choices,
  seats: { least: 1, most: 4 },
  measures: {
    markTime: {
      isMoreBetter: false,
      isTime: true,
      inSeconds: {
        label: () => t({ message: 'to mark', comment: 'Under the mean time from a call to marking its square' }),
        bestLabel: () => t`quickest to mark`,
        detail: (seconds) => t`${seconds} to mark`,
        gain: (seconds) => t`Best time to mark, ${seconds} quicker`,
      },
    },
  },
  ranking: { alone: ['stars', 'markTime'], together: ['stars', 'markTime'], bests: ['markTime'], isWonByLuck: true },
  extras: [caller],
  loadRules: async () => (await import('./rules.ts')).rules,
  load: async () => (await import('./kit.tsx')).kit,
  pages: { card: async () => (await import('./card/PhoneCard.tsx')).page },
};
