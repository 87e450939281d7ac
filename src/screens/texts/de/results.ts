import { counter } from '../../../language/language.ts';
import type { ResultTexts } from '../results.ts';

const count = counter('de');

export const results: ResultTexts = {
  game: 'Spiel',
  company: 'Runde',
  companies: { alone: 'Allein', together: 'Zusammen' },
  whose: 'Wessen Ergebnisse',
  everyone: 'Alle',
  bestsOf: (name) => `Rekorde von ${name}`,
  bests: { time: 'beste Zeit', moves: 'wenigste Züge', points: 'meiste Punkte', claimTime: 'schnellster Ruf' },
  practice: 'Übung',
  helped: 'mit Hilfe',
  latest: 'neuestes',
  empty: 'Hier steht noch niemand. Mach den Anfang!',
  emptyFor: (name) => `${name} steht hier noch nicht.`,
  showMore: 'Mehr zeigen',
  actionsFor: (name, time) => `Optionen für ${name}, ${time}`,
  moveTo: 'Übertragen an',
  moveToName: (name) => `Übertragen an ${name}`,
  delete: 'Löschen',
  deleted: (name) => `Das Ergebnis von ${name} ist gelöscht.`,
  undo: 'Rückgängig',

  progress: 'Fortschritt',
  quicker: (name) => `${name} wird schneller`,
  latestGames: (name) => `Letzte Spiele von ${name}`,
  chartWaits: 'Nach zwei Spielen erscheint hier eine Kurve.',
  chartSays: (title, first, last) => `${title}: von ${first} zu ${last}`,
  gamesLabel: (games) => (games === 1 ? 'Spiel' : 'Spiele'),
  winsLabel: (wins) => (wins === 1 ? 'Sieg gegen andere' : 'Siege gegen andere'),
  daysLabel: (days) => (days === 1 ? 'Tag in Folge' : 'Tage in Folge'),
  personalBests: 'Eigene Rekorde',
  played: (games) => count(games, 'Spiel', 'Spiele'),
  rivals: 'Gegner',
  record: (wins, games) => `${count(wins, 'Sieg', 'Siege')} in ${count(games, 'Spiel', 'Spielen')}`,
  overTheWeeks: 'Über die Wochen',
  weeklyLine: 'Jeder Punkt ist ein Spiel. Die Linie verbindet die Wochenmittel.',
  board: 'Liste',
  charts: { time: 'Zeit', stars: 'Sterne', recall: 'Gedächtnis' },
  noGames: 'Noch keine Spiele. Spiel eins zu Ende, dann steht es hier.',
  chooseGame: 'Spiel wählen',

  noReview: 'Dieses Ergebnis ist nicht mehr da oder hat keinen Rückblick.',
};
