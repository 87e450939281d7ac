import type { PairsCoverTexts } from './cover.ts';
import type { PairsPlayTexts } from './play.ts';

export const pairsCover: PairsCoverTexts = {
  name: 'Parejas',
  tagline: 'Encuentra las cartas gemelas.',
};

export const pairsPlay: PairsPlayTexts = {
  sizeTitle: '¿Cuántas cartas?',
  matched: (face) => `${face}, emparejada`,
  lessonTurn: 'Da la vuelta a dos cartas.',
  lessonMatch: 'Las gemelas se quedan boca arriba y vuelves a jugar.',
  lessonMiss: 'Las demás se tapan otra vez. ¡Recuerda dónde están!',
  credit: 'Parejas es el clásico juego de memoria, según nayaksofia/memory-game-udacity-sofia.',
};
