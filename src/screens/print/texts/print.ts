import { counter } from '../../../language/language.ts';
import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const count = counter('en');

const english = {
  game: 'Game',
  otherPictures: 'Other pictures',
  who: 'Who is it for?',
  family: 'A family',
  class: 'A class',
  classSize: 'How many play?',
  badClassSize: (most: number) => `Type a whole number from 1 to ${most}.`,
  paper: 'Paper',
  summary: (sets: number, seats: number, pages: number) =>
    `${count(sets, 'set', 'sets')} for up to ${seats} players${sets > 1 ? ' each' : ''}: ${count(pages, 'page', 'pages')}.`,
  print: 'Print',
  tip: 'Print on one side of thick paper, so that nothing shows through.',
  preview: 'Preview',
  cut: 'Cut along the lines.',
  set: (number: number) => `Set ${number}`,
  name: 'Name',
  round: (number: number) => `Game ${number}`,
};

export type PrintTexts = typeof english;
export const t = texts('print', english, translations);
