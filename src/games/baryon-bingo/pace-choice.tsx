import hand from 'picture:backhand-index-pointing-up';
import { pictureUrl } from '../../pictures/pictures.ts';
import type { Kit } from '../kit.ts';
import { t } from './texts/play.ts';

const PICTURES = {
  relaxed: pictureUrl('snail'),
  normal: pictureUrl('rabbit'),
  fast: pictureUrl('rocket'),
  manual: hand,
};

type Pace = keyof typeof PICTURES;

/** The set-up's row of paces, for the game and the caller alike. */
export const paceChoice: Pick<Kit, 'sizeTitle' | 'sizeName' | 'SizePicture'> = {
  sizeTitle: () => t.pace,
  sizeName: (size) => t.paces[size as Pace],
  SizePicture: ({ size }) => <img src={PICTURES[size as Pace]} alt="" />,
};
