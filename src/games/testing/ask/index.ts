import type { Game } from '../../kit.ts';
import { rules } from './rules.ts';

/** A game that exists only in the tests, to show what a new one needs. */
export const ask: Game = {
  id: 'ask',
  path: 'ask',
  name: () => 'Ask',
  tagline: () => 'Guess a number.',
  cover: { cards: [null] },
  sizeKey: 'numbers',
  sizes: ['9'],
  defaultSize: '9',
  seats: { least: 2, most: 3 },
  levels: ['easy'],
  measures: { asks: { isMoreBetter: false } },
  ranking: { alone: [], together: ['won', 'asks'], bests: ['asks'] },
  loadRules: async () => rules,
  load: () => Promise.reject(new Error('This game has no screens')),
};
