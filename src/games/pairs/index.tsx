import { pictureUrl } from '../../pictures/pictures.ts';
import { Fan, Tile } from '../../ui/Tile.tsx';
import type { Game } from '../kit.ts';
import { t } from './texts/cover.ts';

export const pairs: Game = {
  id: 'pairs',
  path: 'pairs',
  name: () => t.name,
  tagline: () => t.tagline,
  Cover: () => (
    <Fan>
      <Tile picture={pictureUrl('fox')} />
      <Tile picture={pictureUrl('fox')} />
    </Fan>
  ),
  sizeKey: 'pairs',
  sizes: ['3', '6', '8', '12', '18'],
  defaultSize: '8',
  ranking: { alone: ['stars', 'time', 'moves'], together: ['points', 'time'], bests: ['time', 'moves'] },
  load: async () => (await import('./kit.tsx')).kit,
};
