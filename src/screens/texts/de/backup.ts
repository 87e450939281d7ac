import { counter } from '../../../language/language.ts';
import type { BackupTexts } from '../backup.ts';

const count = counter('de');

export const backup: BackupTexts = {
  about:
    'Eine Sicherung ist eine Datei mit allen Spielern, Ergebnissen und laufenden Spielen. Heb sie gut auf oder bring sie auf ein anderes Gerät.',
  exportBackup: 'Sicherung exportieren',
  exportCsv: 'CSV exportieren',
  importBackup: 'Sicherung importieren',
  lastBackup: (date) => `Letzte Sicherung: ${date}`,
  noBackup: 'Noch keine Sicherung',
  working: 'Einen Moment …',
  tapAgain: 'Deine Datei ist fertig. Tippe noch einmal, um sie zu speichern.',
  partial:
    'Der Speicher dieses Geräts antwortet nicht, daher enthält die Datei nur, was gerade offen ist. Behalte auch deine älteren Sicherungen.',
  notExported: 'Die Datei ließ sich nicht erstellen. Schließ andere Apps und versuch es noch einmal.',

  previewTitle: 'Diese Sicherung importieren?',
  willAdd: 'Das kommt dazu',
  willReplace: 'In der Sicherung neuer, wird hier ersetzt',
  nothingNew: 'Alles aus dieser Sicherung ist schon da.',
  resultsStay: 'Alle deine Ergebnisse bleiben.',
  sameName: 'Dieselbe Person?',
  join: (name) => `Die beiden namens ${name} zusammenlegen`,
  joinHint: 'Aus beiden wird eine Person, mit allen Ergebnissen.',
  import: 'Importieren',
  cancel: 'Abbrechen',
  imported: (things) => `Fertig! Neu: ${things}.`,
  importedChanges: 'Fertig! Alles ist auf dem neuesten Stand.',
  importedNothing: 'Fertig! Alles war schon da.',

  players: (players) => count(players, 'Spieler', 'Spieler'),
  results: (results) => count(results, 'Ergebnis', 'Ergebnisse'),
  saves: (saves) => count(saves, 'laufendes Spiel', 'laufende Spiele'),
  decks: (decks) => count(decks, 'Fotostapel', 'Fotostapel'),
  photos: (photos) => count(photos, 'Foto', 'Fotos'),
  settings: (settings) => count(settings, 'Einstellung', 'Einstellungen'),
  aside: (records) => count(records, 'beiseitegelegter Eintrag', 'beiseitegelegte Einträge'),
  named: (things, names) => `${things}: ${names}`,
  renamed: (before, after) => `${before} heißt jetzt ${after}`,
  restyled: (name) => `Bild und Optionen von ${name}`,
  saveOf: (game, names) => `${game}, laufendes Spiel von ${names}`,
  saveOfNobody: (game) => `${game}, laufendes Spiel`,
  settingNames: {
    language: 'Sprache',
    theme: 'hell oder dunkel',
    muted: 'Ton',
    letterKeys: 'Buchstabentasten',
    recentPlayers: 'wer zuletzt spielte',
    deck: 'Kartenbilder',
    choices: 'letzte Auswahl',
    switches: 'Spieloptionen',
  },

  refusals: {
    empty: 'Diese Datei ist leer. Exportiere die Sicherung noch einmal.',
    cutOff: 'Diese Sicherung bricht vor dem Ende ab. Kopiere oder exportiere sie noch einmal.',
    foreign: 'Diese Datei ist keine Card-Den-Sicherung. Such eine namens card-den-backup.',
    newer: 'Diese Sicherung stammt aus einem neueren Card Den. Aktualisiere die App und versuch es noch einmal.',
    damaged: 'Diese Sicherung ist beschädigt. Nimm eine andere Kopie oder exportiere sie noch einmal.',
    encoding:
      'Diese Sicherung hat eine Textkodierung, die Namen verfälscht. Nimm das Original oder speichere sie als UTF-8.',
    unreadable: 'Diese Datei ließ sich nicht öffnen. Speichere sie auf diesem Gerät und versuch es noch einmal.',
    full: 'Dieses Gerät ist zu voll für die Sicherung. Schaff Platz und versuch es noch einmal.',
    noStorage: 'Der Speicher dieses Geräts antwortet nicht. Lade die App neu und versuch es noch einmal.',
  },
  tooLarge: (megabytes) => `Diese Datei ist zu groß: Eine Sicherung hat höchstens ${megabytes} MB.`,
  nothingChanged: 'Nichts wurde geändert.',
};
