import { counter } from '../../../language/language.ts';
import type { MemoryReviewTexts } from './review.ts';
import type { MemoryTableTexts } from './table.ts';

const count = counter('fr');

export const memoryTable: MemoryTableTexts = {
  cards: 'Cartes',
  card: (number, shows) => `Carte ${number}, ${shows}`,
  faceDown: 'face cachée',
  place: (row, column) => `ligne ${row}, colonne ${column}`,
  movesLabel: (moves) => (moves < 2 ? 'coup' : 'coups'),
  pointsLabel: (points) => (points < 2 ? 'point' : 'points'),
  tapToGoOn: 'Touche l’écran pour continuer',
  arrowKeys: 'Aller de carte en carte',
  turnKey: 'Retourner une carte',
  enterOrSpace: 'Entrée, Espace',
  turned: (name, card) => `${name} retourne : ${card}.`,
  matched: (name, points) => `Trouvé ! ${name} a ${count(points, 'point', 'points')}.`,
  missed: 'Raté.',
  turnOf: (name) => `À ${name} de jouer.`,
};

export const memoryReview: MemoryReviewTexts = {
  recall: 'Mémoire',
  chances: (used, chances) => `${count(used, 'occasion saisie', 'occasions saisies')} sur ${chances}`,
  recallIs:
    'Une occasion est une réussite que les cartes déjà vues rendent certaine. La mémoire est la part des occasions saisies.',
  perfect: (moves) => `En solo, une mémoire parfaite finit cette donne en ${count(moves, 'coup', 'coups')}.`,
  moves: 'Coups',
  marks: { used: 'saisie', slip: 'oubli', lucky: 'chance', none: 'pas d’occasion' },
  move: (number, mark) => `Coup ${number} : ${mark}`,
  earlier: 'Coup précédent',
  later: 'Coup suivant',
  used: (name) => `${name} a retenu sa place.`,
  lucky: (name) => `${name} a eu de la chance.`,
  none: (name) => `${name} n’avait rien à retrouver.`,
  slip: (face, card, move) => `La carte ${card}, ${face}, avait été vue au coup ${move}.`,
  seenIn: (move) => `coup ${move}`,
  gone: 'partie',
};
