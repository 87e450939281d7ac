import { counter } from '../../language/language.ts';
import type { PieceTexts } from './pieces.ts';

const count = counter('fr');

export const pieces: PieceTexts = {
  stars: (stars) => `${count(stars, 'étoile', 'étoiles')} sur 5`,
  close: 'Fermer',
};
