import { msg, t } from '@lingui/core/macro';
import hand from 'picture:backhand-index-pointing-up';
import { pictureUrl } from '../../pictures/pictures.ts';
import type { Kit } from '../kit.ts';

const PACE_NAMES = {
  relaxed: msg`Relaxed`,
  normal: msg`Normal`,
  fast: msg`Fast`,
  manual: msg`Manual`,
};

const PICTURES = {
  relaxed: pictureUrl('snail'),
  normal: pictureUrl('rabbit'),
  fast: pictureUrl('rocket'),
  manual: hand,
};

type Pace = keyof typeof PICTURES;

/** What the game and the caller have in common. */
export const sharedKit: Pick<Kit, 'hasTurns' | 'sizeTitle' | 'sizeName' | 'SizePicture' | 'credit' | 'loadPaper'> = {
  hasTurns: false,
  credit: () => t`Baryon Bingo is after tlocke/baryon_bingo (CC BY 4.0). Masses are from the Particle Data Group.`,
  loadPaper: async () => (await import('./paper/paper.tsx')).paper,
  sizeTitle: () => t`Pace`,
  sizeName: (size) => t(PACE_NAMES[size as Pace]),
  SizePicture: ({ size }) => <img src={PICTURES[size as Pace]} alt="" />,
};
