import { counter } from '../../../language/language.ts';
import type { MemoryReviewTexts } from './review.ts';
import type { MemoryTableTexts } from './table.ts';

const count = counter('de');

export const memoryTable: MemoryTableTexts = {
  cards: 'Karten',
  card: (number, shows) => `Karte ${number}, ${shows}`,
  faceDown: 'verdeckt',
  place: (row, column) => `Reihe ${row}, Spalte ${column}`,
  movesLabel: (moves) => (moves === 1 ? 'Zug' : 'Züge'),
  pointsLabel: (points) => (points === 1 ? 'Punkt' : 'Punkte'),
  tapToGoOn: 'Tippe irgendwo, dann geht es weiter',
  arrowKeys: 'Von Karte zu Karte',
  turnKey: 'Karte umdrehen',
  enterOrSpace: 'Eingabe, Leertaste',
  turned: (name, card) => `${name} dreht um: ${card}.`,
  matched: (name, points) => `Treffer! ${name} hat ${count(points, 'Punkt', 'Punkte')}.`,
  missed: 'Kein Treffer.',
  turnOf: (name) => `${name} ist dran.`,
};

export const memoryReview: MemoryReviewTexts = {
  recall: 'Gedächtnis',
  chances: (used, chances) => `${used} von ${count(chances, 'Chance', 'Chancen')} genutzt`,
  recallIs:
    'Eine Chance ist ein Treffer, der nach den gesehenen Karten sicher ist. Gedächtnis ist der Anteil der genutzten Chancen.',
  perfect: (moves) => `Ein perfektes Gedächtnis braucht für diese Karten allein ${count(moves, 'Zug', 'Züge')}.`,
  moves: 'Züge',
  marks: { used: 'genutzt', slip: 'verpasst', lucky: 'Glück', none: 'keine Chance' },
  move: (number, mark) => `Zug ${number}: ${mark}`,
  earlier: 'Voriger Zug',
  later: 'Nächster Zug',
  used: (name) => `${name} wusste noch, wo sie lag.`,
  lucky: (name) => `${name} hatte Glück.`,
  none: (name) => `${name} konnte noch keinen Treffer kennen.`,
  slip: (face, card, move) => `Karte ${card}, ${face}, war in Zug ${move} zu sehen.`,
  seenIn: (move) => `Zug ${move}`,
  gone: 'weg',
};
