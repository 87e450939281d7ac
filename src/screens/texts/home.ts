import { counter } from '../../language/language.ts';
import { texts } from '../../language/texts.ts';
import { translations } from './translations.ts';

const count = counter('en');

const english = {
  home: 'Home',
  play: 'Play',
  carryOn: (done: number, of: number) => `Continue · ${done} of ${of}`,
  newGame: 'New game',
  players: 'Players',
  settings: 'Settings',
  leaderboard: 'Leaderboard',
  timesAndStars: 'Times and stars',
  yourBest: (time: string, game: string) => `Your best: ${time} in ${game}`,
  dealOfTheDay: 'Deal of the day',
  sameForAll: 'The same for everyone',
  daysInARow: (days: number) => `${count(days, 'day', 'days')} in a row`,
  install: 'Install',
  offline: {
    loading: 'Getting ready for offline play…',
    ready: 'Ready for offline play',
    insecure: 'Games are saved here, but installing and offline play need an https address.',
    unsupported: 'This browser cannot keep the app for offline play.',
  },
  unknownLink: (link: string) => `There is nothing at “${link}”. Here is Home.`,
  mishap: 'This screen did not open. Your saved games are safe.',
  reload: 'Reload',
  understood: 'OK',
  trouble: {
    full: 'The device is full, so your games are not being saved. You can play on.',
    refused: 'The browser refuses storage, so your games are not being saved. You can play on.',
    unreachable: 'Storage is out of reach, so your games are not being saved. You can play on, or reload.',
  },
  setAside: {
    damaged: 'Something saved was damaged. It has been set aside and kept; everything else is here.',
    newer: 'Something was saved by a newer Card Den. It has been set aside and kept; everything else is here.',
  },
};

export type HomeTexts = typeof english;
export const t = texts('home', english, translations);
