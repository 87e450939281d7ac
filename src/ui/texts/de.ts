import type { PieceTexts } from './pieces.ts';

export const pieces: PieceTexts = {
  stars: (stars) => `${stars} von 5 Sternen`,
  close: 'Schließen',
};
