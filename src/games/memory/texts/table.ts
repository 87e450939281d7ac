import { counter } from '../../../language/language.ts';
import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const count = counter('en');

const english = {
  cards: 'Cards',
  card: (number: number, shows: string) => `Card ${number}, ${shows}`,
  faceDown: 'face down',
  place: (row: number, column: number) => `row ${row}, column ${column}`,
  movesLabel: (moves: number): string => (moves === 1 ? 'move' : 'moves'),
  pointsLabel: (points: number): string => (points === 1 ? 'point' : 'points'),
  tapToGoOn: 'Tap anywhere to go on',
  arrowKeys: 'Move over the cards',
  turnKey: 'Turn a card',
  enterOrSpace: 'Enter, Space',
  turned: (name: string, card: string) => `${name} turns: ${card}.`,
  matched: (name: string, points: number) => `A match! ${name} has ${count(points, 'point', 'points')}.`,
  missed: 'No match.',
  turnOf: (name: string) => `${name}’s turn.`,
};

export type MemoryTableTexts = typeof english;
export const t = texts('memoryTable', english, translations);
