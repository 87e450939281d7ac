import { texts } from '../../language/texts.ts';
import { translations } from './translations.ts';

const english = {
  looksAndSound: 'Looks and sound',
  language: 'Language',
  theme: 'Theme',
  themes: { auto: 'As the device', light: 'Light', dark: 'Dark' },
  sound: 'Sounds and spoken calls',
  letterKeys: 'Letter keys',
  letterKeysHint: 'Single keys for Pause, Restart, Take, Risk and the buzzers.',
  cards: 'Cards',
  backup: 'Backup',
  thisDevice: 'On this device',
  persistent: 'Persistent storage is granted: the browser will not clear your games to make room.',
  notPersistent:
    'Persistent storage is not granted yet, so the browser may clear your games if it runs short of room. Installing helps, and a backup keeps them safe.',
  updateWaits: 'A new version is ready. It starts on Home, once no game is open.',
  about: 'About',
  version: (version: string) =>
    `Card Den ${version} is free software. It has no account and no server, and nothing leaves this device.`,
  artCredit: 'Pictures: Noto Emoji by Google (Apache-2.0). Type: Fredoka (OFL).',
  translationCredit: 'The German, Spanish and French texts were made by a language model.',
  licences: 'Licences',

  installTitle: 'Add to your home screen',
  installShare: 'Tap Share in Safari’s bar.',
  installAdd: 'Choose “Add to Home Screen”.',
  installOpen: 'Open Card Den from there once, while online.',
  installEmpty:
    'The home-screen app starts with its own empty storage. To take your players and results along, export a backup here and import it there, in Settings.',
};

export type SettingTexts = typeof english;
export const t = texts('settings', english, translations);
