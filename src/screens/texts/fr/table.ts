import { counter } from '../../../language/language.ts';
import type { TableTexts } from '../table.ts';

const count = counter('fr');

export const table: TableTexts = {
  help: 'Aide',
  mute: 'Couper le son',
  restart: 'Recommencer',
  pause: 'Pause',
  paused: 'En pause',
  resume: 'Reprendre',
  restartTitle: 'Redistribuer ?',
  restartLoses: 'Cette partie s’arrête sans résultat.',
  startOver: 'Repartir de zéro',
  keepPlaying: 'Continuer',
  keys: 'Touches',
  pauseKey: 'Pause ou reprise',
  helpKey: 'Cette liste',
  elsewhere: 'Cette partie est ouverte dans une autre fenêtre.',
  takeOver: 'Continuer ici',
  begins: (name) => `${name} commence.`,

  wellDone: (name) => `Bravo, ${name} !`,
  newBest: (name) => `Nouveau record, ${name} !`,
  wins: (name) => `${name} gagne. Bravo !`,
  botWins: (name) => `${name} gagne. Belle partie !`,
  shareTheWin: (names) => `${names} gagnent ensemble !`,
  playAgain: 'Rejouer',
  review: 'Bilan',
  place: (place, of) => `Place ${place} sur ${of}`,
  firstOnBoard: 'Le premier résultat de ce tableau',
  practice: 'Entraînement : cette donne était déjà connue',
  helped: 'Avec aide, donc hors classement',
  gains: {
    time: (seconds) => `Meilleur temps, ${seconds} de moins`,
    claimTime: (seconds) => `Cri le plus rapide, ${seconds} de moins`,
    moves: (moves) => `Record de coups, ${moves} de moins qu’avant`,
    points: (points) => `Record de points, ${points} de plus qu’avant`,
  },

  labels: {
    time: 'temps',
    moves: 'coups',
    points: 'points',
    claimTime: 'pour crier',
    stars: 'étoiles',
    recall: 'Mémoire',
  },
  moves: (moves) => count(moves, 'coup', 'coups'),
  points: (points) => count(points, 'point', 'points'),
  toClaim: (seconds) => `${seconds} pour crier`,
  won: 'victoire',

  shareDeal: 'Partager la donne',
  shareHow: 'Qui ouvre le lien, ou tape le code avant de jouer, reçoit la même donne.',
  shareWords: (game, size, code) => `Essaie ma donne dans Card Den : ${game}, ${size}, code ${code}`,
  code: 'Code',
  link: 'Lien',
  copyLink: 'Copier le lien',
  copied: 'Copié.',
  notCopied: 'La copie n’est pas permise ici. Le lien est sélectionné, copie-le à la main.',
  send: 'Envoyer',
};
