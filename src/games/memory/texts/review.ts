import { counter } from '../../../language/language.ts';
import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const count = counter('en');

const english = {
  recall: 'Recall',
  chances: (used: number, chances: number) => `${used} of ${count(chances, 'chance', 'chances')} used`,
  recallIs: 'A chance is a match that the cards already seen make certain. Recall is the share of chances used.',
  perfect: (moves: number) => `A perfect memory takes ${count(moves, 'move', 'moves')} alone on this deal.`,
  moves: 'Moves',
  marks: { used: 'used', slip: 'slip', lucky: 'lucky', none: 'no chance' },
  move: (number: number, mark: string) => `Move ${number}: ${mark}`,
  earlier: 'Previous move',
  later: 'Next move',
  used: (name: string) => `${name} remembered where it was.`,
  lucky: (name: string) => `${name} found a match by luck.`,
  none: (name: string) => `${name} had no match to remember.`,
  slip: (face: string, card: number, move: number) => `Card ${card}, ${face}, had been seen in move ${move}.`,
  seenIn: (move: number) => `move ${move}`,
  gone: 'gone',
};

export type MemoryReviewTexts = typeof english;
export const t = texts('memoryReview', english, translations);
