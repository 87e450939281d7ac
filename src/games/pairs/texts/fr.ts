import type { PairsCoverTexts } from './cover.ts';
import type { PairsPlayTexts } from './play.ts';

export const pairsCover: PairsCoverTexts = {
  name: 'Paires',
  tagline: 'Trouve les cartes jumelles.',
};

export const pairsPlay: PairsPlayTexts = {
  sizeTitle: 'Combien de cartes ?',
  matched: (face) => `${face}, trouvée`,
  lessonTurn: 'Retourne deux cartes.',
  lessonMatch: 'Les jumelles restent visibles, et tu rejoues.',
  lessonMiss: 'Les autres se retournent. Retiens leur place !',
  credit: 'Paires est le jeu de mémoire classique, d’après nayaksofia/memory-game-udacity-sofia.',
};
