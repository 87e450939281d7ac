import type { PieceTexts } from './pieces.ts';

export const pieces: PieceTexts = {
  stars: (stars) => `${stars} de 5 estrellas`,
  close: 'Cerrar',
};
