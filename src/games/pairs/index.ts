import { t } from '@lingui/core/macro';
import { pictureUrl } from '../../pictures/pictures.ts';
import { LEVELS, MOST_SEATS } from '../game.ts';
import type { Game } from '../kit.ts';

export const pairs: Game = {
  id: 'pairs',
  path: 'pairs',
  name: () => t`Pairs`,
  tagline: () => t`Find the twins.`,
  cover: { cards: [pictureUrl('fox'), pictureUrl('fox')] },
  sizeKey: 'pairs',
  sizes: ['3', '6', '8', '12', '18'],
  defaultSize: '8',
  seats: { least: 1, most: MOST_SEATS },
  levels: LEVELS,
  ranking: { alone: ['stars', 'time', 'moves'], together: ['points', 'time'], bests: ['time', 'moves'] },
  loadRules: async () => (await import('./rules.ts')).rules,
  load: async () => (await import('./kit.tsx')).kit,
};
