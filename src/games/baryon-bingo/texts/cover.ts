import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const english = {
  name: 'Baryon Bingo',
  tagline: 'Be first to shout, and build a particle.',
  callerName: 'Caller only',
  callerTagline: 'For playing with paper cards.',
};

export type BingoCoverTexts = typeof english;
export const t = texts('bingoCover', english, translations);
