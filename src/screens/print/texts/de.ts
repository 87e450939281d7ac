import { counter } from '../../../language/language.ts';
import type { PrintTexts } from './print.ts';

const count = counter('de');

export const print: PrintTexts = {
  game: 'Spiel',
  otherPictures: 'Andere Bilder',
  who: 'Für wen?',
  family: 'Eine Familie',
  class: 'Eine Klasse',
  classSize: 'Wie viele spielen mit?',
  badClassSize: (most) => `Gib eine ganze Zahl von 1 bis ${most} ein.`,
  paper: 'Papier',
  summary: (sets, seats, pages) =>
    `${count(sets, 'Satz', 'Sätze')} für ${sets > 1 ? 'je ' : ''}bis zu ${seats} Personen: ${count(pages, 'Seite', 'Seiten')}.`,
  print: 'Drucken',
  tip: 'Druck einseitig auf dickes Papier, damit nichts durchscheint.',
  preview: 'Vorschau',
  cut: 'Schneide an den Linien entlang.',
  set: (number) => `Satz ${number}`,
  name: 'Name',
  round: (number) => `Spiel ${number}`,
};
