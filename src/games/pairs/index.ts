import { t } from '@lingui/core/macro';
import { pictureUrl } from '../../pictures/pictures.ts';
import { LEVELS, MOST_PEOPLE } from '../game.ts';
import type { Game } from '../kit.ts';

export const pairs: Game = {
  id: 'pairs',
  path: 'pairs',
  name: () => t`Pairs`,
  tagline: () => t`Find the twins.`,
  cover: { cards: [pictureUrl('fox'), pictureUrl('fox')] },
  sizeKey: 'pairs',
  sizes: ['2', '3', '4', '6', '8', '12', '18'],
  defaultSize: '8',
  seats: { least: 1, most: MOST_PEOPLE },
  levels: LEVELS,
  variants: ['open', 'team'],
  ladder: [
    { level: 'easy', sizes: ['6', '3', '4', '8', '12', '18'] },
    { level: 'medium', sizes: ['6', '8', '12', '18'] },
    { level: 'medium', sizes: ['12', '18'] },
    { level: 'hard', sizes: ['8', '12', '18'] },
    { level: 'hard', sizes: ['18'] },
    { level: 'perfect', sizes: ['12', '18'] },
  ],
  ranking: { alone: ['stars', 'time', 'moves'], together: ['points', 'time'], bests: ['time', 'moves'] },
  loadRules: async () => (await import('./rules.ts')).rules,
  load: async () => (await import('./kit.tsx')).kit,
};
