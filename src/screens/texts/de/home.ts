import { counter } from '../../../language/language.ts';
import type { HomeTexts } from '../home.ts';

const count = counter('de');

export const home: HomeTexts = {
  home: 'Start',
  play: 'Spielen',
  carryOn: (done, of) => `Weiter · ${done} von ${of}`,
  newGame: 'Neues Spiel',
  players: 'Spieler',
  settings: 'Einstellungen',
  leaderboard: 'Bestenliste',
  timesAndStars: 'Zeiten und Sterne',
  yourBest: (time, game) => `Deine Bestzeit: ${time} bei ${game}`,
  dealOfTheDay: 'Karten des Tages',
  sameForAll: 'Für alle gleich',
  daysInARow: (days) => `${count(days, 'Tag', 'Tage')} in Folge`,
  install: 'Installieren',
  offline: {
    loading: 'Wird fürs Spielen ohne Netz geladen …',
    ready: 'Bereit zum Spielen ohne Netz',
    insecure: 'Spiele werden hier gespeichert. Installieren und Spielen ohne Netz brauchen aber eine https-Adresse.',
    unsupported: 'Dieser Browser kann die App nicht fürs Spielen ohne Netz behalten.',
  },
  unknownLink: (link) => `Unter „${link}“ gibt es nichts. Hier ist der Start.`,
  mishap: 'Diese Seite ging nicht auf. Deine Spiele sind sicher gespeichert.',
  reload: 'Neu laden',
  understood: 'OK',
  trouble: {
    full: 'Das Gerät ist voll, deine Spiele werden nicht gespeichert. Du kannst weiterspielen.',
    refused: 'Der Browser sperrt den Speicher, deine Spiele werden nicht gespeichert. Du kannst weiterspielen.',
    unreachable:
      'Der Speicher antwortet nicht, deine Spiele werden nicht gespeichert. Du kannst weiterspielen oder neu laden.',
  },
  setAside: {
    damaged: 'Etwas Gespeichertes war beschädigt. Es wird beiseitegelegt und aufbewahrt; alles andere ist da.',
    newer: 'Etwas stammt aus einem neueren Card Den. Es wird beiseitegelegt und aufbewahrt; alles andere ist da.',
  },
};
