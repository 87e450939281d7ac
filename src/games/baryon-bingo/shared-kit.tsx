import { t } from '@lingui/core/macro';
import { paceName, pacePicture } from '../calling/pace-looks.tsx';
import type { Kit } from '../kit.ts';

/** What the game and the caller have in common. */
export const sharedKit: Pick<Kit, 'hasTurns' | 'sizeTitle' | 'sizeName' | 'SizePicture' | 'credit' | 'loadPaper'> = {
  hasTurns: false,
  credit: () => t`Baryon Bingo is after tlocke/baryon_bingo (CC BY 4.0). Masses are from the Particle Data Group.`,
  loadPaper: async () => (await import('./paper/paper.tsx')).paper,
  sizeTitle: () => t`Pace`,
  sizeName: paceName,
  SizePicture: ({ size }) => pacePicture(size),
};
