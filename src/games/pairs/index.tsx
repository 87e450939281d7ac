import { t } from '@lingui/core/macro';
import { pictureUrl } from '../../pictures/pictures.ts';
import { Fan, Tile } from '../../ui/Tile.tsx';
import type { Game } from '../kit.ts';

export const pairs: Game = {
  id: 'pairs',
  path: 'pairs',
  name: () => t`Pairs`,
  tagline: () => t`Find the twins.`,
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
