import { texts } from '../../../../language/texts.ts';
import { translations } from './translations.ts';

const english = {
  rules: [
    'Put the 72 quarks in a bag and choose a caller. Every player gets a different baryon card.',
    'The caller draws a quark without looking, and calls out its colour and its flavour.',
    'You can use it if your card has an empty slot with its picture, and no quark of its colour yet.',
    'The first to shout “Bary!” who can use the quark gets it, and lays it on the slot.',
    'If you shout and cannot use it, give your newest quark back and sit out this call.',
    'Set aside quarks that nobody claims or that come back. They refill the bag when it is empty.',
    'One red, one green and one blue quark make a baryon. Shout “Baryon Bingo!” and you win.',
  ],
};

export type BingoPaperTexts = typeof english;
export const t = texts('bingoPaper', english, translations);
