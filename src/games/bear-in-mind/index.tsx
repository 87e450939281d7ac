import { pictureUrl } from '../../pictures/pictures.ts';
import { Fan, Tile } from '../../ui/Tile.tsx';
import type { Game } from '../kit.ts';
import { t } from './texts/cover.ts';

export const bearInMind: Game = {
  id: 'bear',
  path: 'bear',
  name: () => t.name,
  tagline: () => t.tagline,
  Cover: () => (
    <Fan>
      <Tile picture={pictureUrl('bear')} />
      <Tile picture={pictureUrl('bear')} />
      <Tile />
    </Fan>
  ),
  sizeKey: 'deck',
  sizes: ['small', 'full'],
  defaultSize: 'full',
  ranking: { alone: ['stars', 'points', 'time'], together: ['points', 'time'], bests: ['time', 'moves', 'points'] },
  load: async () => (await import('./kit.tsx')).kit,
};
