import { counter } from '../../../language/language.ts';
import type { ResultTexts } from '../results.ts';

const count = counter('fr');

export const results: ResultTexts = {
  game: 'Jeu',
  company: 'Compagnie',
  companies: { alone: 'En solo', together: 'Ensemble' },
  whose: 'Résultats de qui',
  everyone: 'Tout le monde',
  bestsOf: (name) => `Records : ${name}`,
  bests: { time: 'meilleur temps', moves: 'moins de coups', points: 'plus de points', claimTime: 'cri le plus rapide' },
  practice: 'entraînement',
  helped: 'avec aide',
  latest: 'le dernier',
  empty: 'Personne n’est encore sur ce tableau. À toi de commencer !',
  emptyFor: (name) => `${name} n’est pas encore sur ce tableau.`,
  showMore: 'Voir plus',
  actionsFor: (name, time) => `Options pour ${name}, ${time}`,
  moveTo: 'Donner à',
  moveToName: (name) => `Donner à ${name}`,
  delete: 'Supprimer',
  deleted: (name) => `Résultat supprimé : ${name}.`,
  undo: 'Annuler',

  progress: 'Progrès',
  quicker: (name) => `${name} va plus vite`,
  latestGames: (name) => `Dernières parties : ${name}`,
  chartWaits: 'Après deux parties, une courbe apparaît ici.',
  chartSays: (title, first, last) => `${title} : de ${first} à ${last}`,
  gamesLabel: (games) => (games < 2 ? 'partie' : 'parties'),
  winsLabel: (wins) => (wins < 2 ? 'victoire à plusieurs' : 'victoires à plusieurs'),
  daysLabel: (days) => (days < 2 ? 'jour de suite' : 'jours de suite'),
  personalBests: 'Records personnels',
  played: (games) => count(games, 'partie', 'parties'),
  rivals: 'Adversaires',
  record: (wins, games) => `${count(wins, 'victoire', 'victoires')} en ${count(games, 'partie', 'parties')}`,
  overTheWeeks: 'Au fil des semaines',
  weeklyLine: 'Chaque point est une partie. La ligne relie les moyennes des semaines.',
  board: 'Tableau',
  charts: { time: 'Temps', stars: 'Étoiles', recall: 'Mémoire' },
  noGames: 'Pas encore de partie. Finis-en une, et elle apparaît ici.',
  chooseGame: 'Choisir un jeu',

  noReview: 'Ce résultat n’est plus là, ou n’a pas de bilan.',
};
