import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const english = { name: 'Bear in Mind', tagline: 'Take the points, or risk one more card.' };

export type BearCoverTexts = typeof english;
export const t = texts('bearCover', english, translations);
