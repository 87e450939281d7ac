import { counter } from '../../../language/language.ts';
import type { TableTexts } from '../table.ts';

const count = counter('de');

export const table: TableTexts = {
  help: 'Hilfe',
  mute: 'Ton aus',
  restart: 'Neustart',
  pause: 'Pause',
  paused: 'Pause',
  resume: 'Weiter',
  restartTitle: 'Neu mischen?',
  restartLoses: 'Dieses Spiel endet ohne Ergebnis.',
  startOver: 'Von vorn',
  keepPlaying: 'Weiterspielen',
  keys: 'Tasten',
  pauseKey: 'Pause oder weiter',
  helpKey: 'Diese Liste',
  elsewhere: 'Dieses Spiel ist in einem anderen Fenster offen.',
  takeOver: 'Hier weiterspielen',
  begins: (name) => `${name} fängt an.`,

  wellDone: (name) => `Gut gemacht, ${name}!`,
  newBest: (name) => `Neuer Rekord, ${name}!`,
  wins: (name) => `${name} gewinnt. Gut gemacht!`,
  botWins: (name) => `${name} gewinnt. Schönes Spiel!`,
  shareTheWin: (names) => `${names} gewinnen gemeinsam!`,
  playAgain: 'Noch einmal',
  review: 'Rückblick',
  place: (place, of) => `Platz ${place} von ${of}`,
  firstOnBoard: 'Das erste Ergebnis dieser Liste',
  practice: 'Übung: Diese Mischung war schon bekannt',
  helped: 'Mit Hilfe, also ohne Platz',
  gains: {
    time: (seconds) => `Bestzeit, ${seconds} schneller`,
    claimTime: (seconds) => `Schnellster Ruf, ${seconds} schneller`,
    moves: (moves) => `Wenigste Züge, ${moves} weniger als bisher`,
    points: (points) => `Meiste Punkte, ${points} mehr als bisher`,
  },

  labels: {
    time: 'Zeit',
    moves: 'Züge',
    points: 'Punkte',
    claimTime: 'bis zum Ruf',
    stars: 'Sterne',
    recall: 'Gedächtnis',
  },
  moves: (moves) => count(moves, 'Zug', 'Züge'),
  points: (points) => count(points, 'Punkt', 'Punkte'),
  toClaim: (seconds) => `${seconds} bis zum Ruf`,
  won: 'gewonnen',

  shareDeal: 'Mischung teilen',
  shareHow: 'Wer den Link öffnet oder den Code vor dem Spiel eintippt, bekommt dieselben Karten.',
  shareWords: (game, size, code) => `Probier meine Mischung in Card Den: ${game}, ${size}, Code ${code}`,
  code: 'Code',
  link: 'Link',
  copyLink: 'Link kopieren',
  copied: 'Kopiert.',
  notCopied: 'Kopieren ist hier nicht erlaubt. Der Link ist markiert, kopiere ihn selbst.',
  send: 'Senden',
};
