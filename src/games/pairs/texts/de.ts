import type { PairsCoverTexts } from './cover.ts';
import type { PairsPlayTexts } from './play.ts';

export const pairsCover: PairsCoverTexts = {
  name: 'Paare',
  tagline: 'Finde die Zwillinge.',
};

export const pairsPlay: PairsPlayTexts = {
  sizeTitle: 'Wie viele Karten?',
  matched: (face) => `${face}, gefunden`,
  lessonTurn: 'Dreh zwei Karten um.',
  lessonMatch: 'Zwillinge bleiben offen, und du bist noch mal dran.',
  lessonMiss: 'Andere Karten drehen sich zurück. Merk dir, wo sie liegen!',
  credit: 'Paare ist das klassische Merkspiel, nach nayaksofia/memory-game-udacity-sofia.',
};
