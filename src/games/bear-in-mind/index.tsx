import { t } from '@lingui/core/macro';
import { pictureUrl } from '../../pictures/pictures.ts';
import { Fan, Tile } from '../../ui/Tile.tsx';
import type { Game } from '../kit.ts';

export const bearInMind: Game = {
  id: 'bear',
  path: 'bear',
  name: () => t`Bear in Mind`,
  tagline: () => t`Take the points, or risk one more card.`,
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
