import { counter } from '../../../language/language.ts';
import type { PeopleTexts } from '../people.ts';

const count = counter('de');

export const people: PeopleTexts = {
  bots: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', match: 'Passend', perfect: 'Perfekt' },
  bot: (level) => `Bot ${level}`,
  someone: 'Jemand',
  whoIsHere: 'Wer ist da?',
  addSomeone: 'Jemand Neues',
  change: (name) => `${name} ändern`,
  progressOf: (name) => `Fortschritt von ${name}`,
  name: 'Name',
  nameEmpty: 'Ein Name braucht mindestens ein Zeichen.',
  nameTooLong: (most) => `Der Name ist zu lang: Mehr als ${most} Zeichen gehen nicht.`,
  picture: 'Bild',
  colour: 'Farbe',
  colours: {
    orange: 'orange',
    green: 'grün',
    blue: 'blau',
    purple: 'lila',
    pink: 'rosa',
    yellow: 'gelb',
    teal: 'türkis',
    red: 'rot',
    grey: 'grau',
  },
  hold: 'Falsche Karten bleiben offen',
  untilTap: 'Bis zum Tippen',
  showClock: 'Uhr zeigen',
  showStars: 'Sterne zeigen',
  help: 'Hilfe',
  helpHint:
    'Ein gesehener Zwilling wackelt; beim Bingo gibt es Leuchten und Vorsprung. Spiele mit Hilfe bekommen keinen Platz.',
  save: 'Speichern',
  remove: 'Entfernen',
  keep: 'Behalten',
  removeTitle: (name) => `${name} entfernen?`,
  whatGoes: (results, games) =>
    `Damit verschwinden auch ${count(results, 'Ergebnis', 'Ergebnisse')} und ${count(games, 'laufendes Spiel', 'laufende Spiele')}. Alle anderen behalten ihre Ergebnisse.`,
};
