import { t } from '@lingui/core/macro';
import { pictureUrl } from '../../pictures/pictures.ts';
import { LEVELS, MOST_PEOPLE } from '../game.ts';
import type { Game } from '../kit.ts';

export const bearInMind: Game = {
  id: 'bear',
  path: 'bear',
  name: () =>
    t({ message: 'Bear in Mind', comment: 'A game’s name. A pun: find a short, playful name with a bear in it' }),
  tagline: () => t`Take the points, or risk one more card.`,
  cover: { cards: [pictureUrl('bear'), pictureUrl('bear'), null] },
  sizeKey: 'deck',
  sizes: ['small', 'full'],
  defaultSize: 'full',
  seats: { least: 1, most: MOST_PEOPLE },
  levels: LEVELS,
  variants: ['team'],
  ladder: [
    { level: 'easy', sizes: ['small', 'full'] },
    { level: 'medium', sizes: ['small', 'full'] },
    { level: 'medium', sizes: ['full'] },
    { level: 'hard', sizes: ['small', 'full'] },
    { level: 'hard', sizes: ['full'] },
    { level: 'perfect', sizes: ['small', 'full'] },
  ],
  ranking: { alone: ['stars', 'points', 'time'], together: ['points', 'time'], bests: ['time', 'moves', 'points'] },
  loadRules: async () => (await import('./rules.ts')).rules,
  load: async () => (await import('./kit.tsx')).kit,
};
