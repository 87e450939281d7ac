import { counter } from '../../language/language.ts';
import { texts } from '../../language/texts.ts';
import { translations } from './translations.ts';

const count = counter('en');

const english = {
  game: 'Game',
  company: 'Company',
  companies: { alone: 'Alone', together: 'Together' },
  whose: 'Whose results',
  everyone: 'Everyone',
  bestsOf: (name: string) => `${name}’s best`,
  bests: { time: 'fastest time', moves: 'fewest moves', points: 'most points', claimTime: 'quickest to claim' },
  practice: 'practice',
  helped: 'helped',
  latest: 'latest',
  empty: 'Nobody is on this board yet. Be the first!',
  emptyFor: (name: string) => `${name} is not on this board yet.`,
  showMore: 'Show more',
  actionsFor: (name: string, time: string) => `Options for ${name}, ${time}`,
  moveTo: 'Move to',
  moveToName: (name: string) => `Move to ${name}`,
  delete: 'Delete',
  deleted: (name: string) => `${name}’s result is deleted.`,
  undo: 'Undo',

  progress: 'Progress',
  quicker: (name: string) => `${name} is getting quicker`,
  latestGames: (name: string) => `${name}’s latest games`,
  chartWaits: 'After two games, a chart shows here.',
  chartSays: (title: string, first: string, last: string) => `${title}: from ${first} to ${last}`,
  gamesLabel: (games: number): string => (games === 1 ? 'game' : 'games'),
  winsLabel: (wins: number): string => (wins === 1 ? 'win with company' : 'wins with company'),
  daysLabel: (days: number): string => (days === 1 ? 'day in a row' : 'days in a row'),
  personalBests: 'Personal bests',
  played: (games: number) => count(games, 'game', 'games'),
  rivals: 'Rivals',
  record: (wins: number, games: number) => `${count(wins, 'win', 'wins')} in ${count(games, 'game', 'games')}`,
  overTheWeeks: 'Over the weeks',
  weeklyLine: 'Each dot is a game. The line joins the weeks’ averages.',
  board: 'Board',
  charts: { time: 'Time', stars: 'Stars', recall: 'Recall' },
  noGames: 'No games yet. Finish one, and it shows here.',
  chooseGame: 'Choose a game',

  noReview: 'This result is no longer here, or has no review.',
};

export type ResultTexts = typeof english;
export const t = texts('results', english, translations);
