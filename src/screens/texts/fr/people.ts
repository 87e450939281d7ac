import { counter } from '../../../language/language.ts';
import type { PeopleTexts } from '../people.ts';

const count = counter('fr');

export const people: PeopleTexts = {
  bots: { easy: 'Facile', medium: 'Moyen', hard: 'Fort', match: 'Adapté', perfect: 'Parfait' },
  bot: (level) => `Robot ${level}`,
  someone: 'Quelqu’un',
  whoIsHere: 'Qui est là ?',
  addSomeone: 'Ajouter',
  change: (name) => `Modifier ${name}`,
  progressOf: (name) => `Progrès : ${name}`,
  name: 'Nom',
  nameEmpty: 'Un nom a besoin d’au moins un caractère.',
  nameTooLong: (most) => `Ce nom est trop long : ${most} caractères au plus.`,
  picture: 'Image',
  colour: 'Couleur',
  colours: {
    orange: 'orange',
    green: 'vert',
    blue: 'bleu',
    purple: 'violet',
    pink: 'rose',
    yellow: 'jaune',
    teal: 'turquoise',
    red: 'rouge',
    grey: 'gris',
  },
  hold: 'Un raté reste visible',
  untilTap: 'Jusqu’au toucher',
  showClock: 'Montrer le chrono',
  showStars: 'Montrer les étoiles',
  help: 'Aide',
  helpHint:
    'Une jumelle déjà vue frétille ; au bingo, une lueur et de l’avance. Les parties aidées ne sont pas classées.',
  save: 'Enregistrer',
  remove: 'Retirer',
  keep: 'Garder',
  removeTitle: (name) => `Retirer ${name} ?`,
  whatGoes: (results, games) =>
    `Cela efface aussi ${count(results, 'résultat', 'résultats')} et ${count(games, 'partie', 'parties')} en cours. Les autres gardent leurs résultats.`,
};
