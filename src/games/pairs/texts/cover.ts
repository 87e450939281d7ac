import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const english = { name: 'Pairs', tagline: 'Find the twins.' };

export type PairsCoverTexts = typeof english;
export const t = texts('pairsCover', english, translations);
