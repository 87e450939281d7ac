import { t } from '@lingui/core/macro';
import megaphone from 'picture:megaphone';
import { LEVELS, MOST_SEATS } from '../game.ts';
import type { Game } from '../kit.ts';

const sizes = ['relaxed', 'normal', 'fast', 'manual'];
const paces = { sizeKey: 'pace', sizes, defaultSize: 'normal' };

const caller: Game = {
  id: 'bingo-caller',
  path: 'bingo/caller',
  name: () => t({ message: 'Caller only', comment: 'The tablet only calls the quarks, and people play on paper' }),
  tagline: () => t`For playing with paper cards.`,
  cover: { picture: megaphone, width: 1 },
  ...paces,
  seats: { least: 0, most: 0 },
  levels: [],
  loadRules: async () => (await import('./caller/rules.ts')).rules,
  load: async () => (await import('./caller/kit.tsx')).callerKit,
};

export const baryonBingo: Game = {
  id: 'bingo',
  path: 'bingo',
  name: () => t`Baryon Bingo`,
  tagline: () => t`Be first to shout, and build a particle.`,
  cover: { picture: 'covers/bingo.svg', width: 1.5 },
  ...paces,
  seats: { least: 1, most: MOST_SEATS },
  levels: LEVELS,
  ladder: [
    { level: 'easy', sizes },
    { level: 'medium', sizes },
    { level: 'medium', sizes: ['fast'] },
    { level: 'hard', sizes: ['normal', 'relaxed', 'fast', 'manual'] },
    { level: 'hard', sizes: ['fast'] },
    { level: 'perfect', sizes },
  ],
  ranking: {
    alone: ['won', 'stars', 'claimTime'],
    together: ['won', 'stars', 'claimTime'],
    bests: ['time', 'claimTime'],
  },
  extras: [caller],
  loadRules: async () => (await import('./rules.ts')).rules,
  load: async () => (await import('./kit.tsx')).kit,
  pages: { card: async () => (await import('./card/PupilCard.tsx')).page },
  loadDeck: async () => (await import('./deck-words.ts')).baryonDeck(),
};
