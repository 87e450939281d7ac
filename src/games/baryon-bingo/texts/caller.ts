import { counter } from '../../../language/language.ts';
import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const count = counter('en');

const english = {
  lessonCall: 'Give everyone a paper card. This device calls the quarks.',
  lessonShout: 'The first to shout Bary! gets the paper quark, if they can use it.',
  lessonCheck: 'When somebody shouts Baryon Bingo!, check their three quarks.',

  soFar: 'Calls so far',
  latest: 'Latest calls',
  timesCalled: (quark: string, times: number) => `${quark}, called ${count(times, 'time', 'times')}`,
  check: 'Check a baryon',
  whichCard: 'Which card is it?',
  otherCard: 'Another card',
  carryOn: 'Carry on',
  unfinished: 'Tap the three quarks on the card.',
  sameColour: 'A baryon needs one quark of each colour.',
  notCalled: (quark: string) => `There has been no call of ${quark}.`,
  right: 'All three were called. Baryon Bingo!',
};

export type BingoCallerTexts = typeof english;
export const t = texts('bingoCaller', english, translations);
