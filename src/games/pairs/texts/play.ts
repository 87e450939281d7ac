import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const english = {
  sizeTitle: 'How many cards?',
  matched: (face: string) => `${face}, matched`,
  lessonTurn: 'Turn two cards.',
  lessonMatch: 'Twins stay face up, and you go again.',
  lessonMiss: 'Other cards turn back. Remember where they are!',
  credit: 'Pairs is the classic concentration game, after nayaksofia/memory-game-udacity-sofia.',
};

export type PairsPlayTexts = typeof english;
export const t = texts('pairsPlay', english, translations);
