import { counter } from '../../../language/language.ts';
import type { PrintTexts } from './print.ts';

const count = counter('fr');

export const print: PrintTexts = {
  game: 'Jeu',
  otherPictures: 'Autres images',
  who: 'Pour qui ?',
  family: 'Une famille',
  class: 'Une classe',
  classSize: 'Combien de joueurs ?',
  badClassSize: (most) => `Tape un nombre entier de 1 à ${most}.`,
  paper: 'Papier',
  summary: (sets, seats, pages) =>
    `${count(sets, 'lot', 'lots')} pour ${seats} joueurs au plus${sets > 1 ? ' chacun' : ''} : ${count(pages, 'page', 'pages')}.`,
  print: 'Imprimer',
  tip: 'Imprime en recto seul sur du papier épais, pour qu’on ne voie rien au travers.',
  preview: 'Aperçu',
  cut: 'Découpe le long des lignes.',
  set: (number) => `Lot ${number}`,
  name: 'Nom',
  round: (number) => `Partie ${number}`,
};
