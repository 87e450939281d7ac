import { msg, t } from '@lingui/core/macro';
import hand from 'picture:backhand-index-pointing-up';
import type { VNode } from 'preact';
import { pictureUrl } from '../../pictures/pictures.ts';

const PACES = {
  relaxed: { name: msg`Relaxed`, picture: pictureUrl('snail') },
  normal: { name: msg`Normal`, picture: pictureUrl('rabbit') },
  fast: { name: msg`Fast`, picture: pictureUrl('rocket') },
  manual: { name: msg`Manual`, picture: hand },
};

type Pace = keyof typeof PACES;

export const paceName = (pace: string): string => t(PACES[pace as Pace].name);

export const pacePicture = (pace: string): VNode => <img src={PACES[pace as Pace].picture} alt="" />;
