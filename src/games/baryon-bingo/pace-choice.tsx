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

/** The set-up's row of paces, for the game and the caller alike. */
export const paceChoice: Pick<Kit, 'sizeTitle' | 'sizeName' | 'SizePicture'> = {
  sizeTitle: () => t`Pace`,
  sizeName: (size) => t(PACE_NAMES[size as Pace]),
  SizePicture: ({ size }) => <img src={PICTURES[size as Pace]} alt="" />,
};
