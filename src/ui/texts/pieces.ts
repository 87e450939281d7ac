import { texts } from '../../language/texts.ts';
import { translations } from './translations.ts';

const english = {
  stars: (stars: number) => `${stars} of 5 stars`,
  close: 'Close',
};

export type PieceTexts = typeof english;
export const t = texts('pieces', english, translations);
