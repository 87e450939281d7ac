import { counter } from '../../language/language.ts';
import { texts } from '../../language/texts.ts';
import { translations } from './translations.ts';

const count = counter('en');

const english = {
  about:
    'A backup is one file with every player, result and game in progress. Keep it safe, or take it to another device.',
  exportBackup: 'Export backup',
  exportCsv: 'Export CSV',
  importBackup: 'Import backup',
  lastBackup: (date: string) => `Last backup: ${date}`,
  noBackup: 'No backup yet',
  working: 'One moment…',
  tapAgain: 'Your file is ready. Tap the button again to save it.',
  partial:
    'This device’s storage is out of reach, so the file holds only what is in memory. Keep your older backups too.',
  notExported: 'The file could not be made. Close other apps and try again.',

  previewTitle: 'Import this backup?',
  willAdd: 'This adds',
  willReplace: 'Newer in the backup, so replaced here',
  nothingNew: 'Everything in this backup is already here.',
  resultsStay: 'All your results stay.',
  sameName: 'The same person?',
  join: (name: string) => `Join the two players named ${name}`,
  joinHint: 'They become one, with all the results of both.',
  import: 'Import',
  cancel: 'Cancel',
  imported: (things: string) => `Done! Added ${things}.`,
  importedChanges: 'Done! Everything is up to date.',
  importedNothing: 'Done! Everything was already here.',

  players: (players: number) => count(players, 'player', 'players'),
  results: (results: number) => count(results, 'result', 'results'),
  saves: (saves: number) => count(saves, 'game in progress', 'games in progress'),
  decks: (decks: number) => count(decks, 'photo deck', 'photo decks'),
  photos: (photos: number) => count(photos, 'photo', 'photos'),
  settings: (settings: number) => count(settings, 'setting', 'settings'),
  aside: (records: number) => count(records, 'record that was set aside', 'records that were set aside'),
  named: (things: string, names: string) => `${things}: ${names}`,
  renamed: (before: string, after: string) => `${before} is now called ${after}`,
  restyled: (name: string) => `The picture and options of ${name}`,
  saveOf: (game: string, names: string) => `${game} in progress for ${names}`,
  saveOfNobody: (game: string) => `${game} in progress`,
  settingNames: {
    language: 'language',
    theme: 'light or dark',
    muted: 'sound',
    letterKeys: 'letter keys',
    recentPlayers: 'who played last',
    deck: 'card pictures',
    choices: 'last set-ups',
    switches: 'game options',
  },

  refusals: {
    empty: 'This file is empty. Export the backup again.',
    cutOff: 'This backup is cut off before its end. Copy or export it again.',
    foreign: 'This file is not a Card Den backup. Look for one named card-den-backup.',
    newer: 'This backup is from a newer Card Den. Update the app, then try again.',
    damaged: 'This backup is damaged. Try another copy, or export it again.',
    encoding: 'This backup was saved in a text encoding that spoils names. Use the original, or save it as UTF-8.',
    unreadable: 'This file could not be opened. Save it to this device, then try again.',
    full: 'This device is too full for the backup. Free some space, then try again.',
    noStorage: 'This device’s storage is out of reach. Reload the app, then try again.',
  },
  tooLarge: (megabytes: number) => `This file is too large: a backup can be up to ${megabytes} MB.`,
  nothingChanged: 'Nothing was changed.',
};

export type BackupTexts = typeof english;
export const t = texts('backup', english, translations);
