import { counter } from '../../../language/language.ts';
import type { ResultTexts } from '../results.ts';

const count = counter('es');

export const results: ResultTexts = {
  game: 'Juego',
  company: 'Compañía',
  companies: { alone: 'A solas', together: 'Juntos' },
  whose: 'De quién',
  everyone: 'Todos',
  bestsOf: (name) => `Récords de ${name}`,
  bests: { time: 'mejor tiempo', moves: 'menos jugadas', points: 'más puntos', claimTime: 'grito más rápido' },
  practice: 'práctica',
  helped: 'con ayuda',
  latest: 'el último',
  empty: 'Aún no hay nadie en esta tabla. ¡Estrénala!',
  emptyFor: (name) => `${name} aún no está en esta tabla.`,
  showMore: 'Ver más',
  actionsFor: (name, time) => `Opciones de ${name}, ${time}`,
  moveTo: 'Pasar a',
  moveToName: (name) => `Pasar a ${name}`,
  delete: 'Borrar',
  deleted: (name) => `El resultado de ${name} se ha borrado.`,
  undo: 'Deshacer',

  progress: 'Progreso',
  quicker: (name) => `${name} va más deprisa`,
  latestGames: (name) => `Últimas partidas de ${name}`,
  chartWaits: 'Tras dos partidas, aquí sale una gráfica.',
  chartSays: (title, first, last) => `${title}: de ${first} a ${last}`,
  gamesLabel: (games) => (games === 1 ? 'partida' : 'partidas'),
  winsLabel: (wins) => (wins === 1 ? 'victoria en compañía' : 'victorias en compañía'),
  daysLabel: (days) => (days === 1 ? 'día seguido' : 'días seguidos'),
  personalBests: 'Récords personales',
  played: (games) => count(games, 'partida', 'partidas'),
  rivals: 'Rivales',
  record: (wins, games) => `${count(wins, 'victoria', 'victorias')} en ${count(games, 'partida', 'partidas')}`,
  overTheWeeks: 'Semana a semana',
  weeklyLine: 'Cada punto es una partida. La línea une las medias semanales.',
  board: 'Tabla',
  charts: { time: 'Tiempo', stars: 'Estrellas', recall: 'Memoria' },
  noGames: 'Aún no hay partidas. Termina una y saldrá aquí.',
  chooseGame: 'Elige un juego',

  noReview: 'Este resultado ya no está o no tiene repaso.',
};
