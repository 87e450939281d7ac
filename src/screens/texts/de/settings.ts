import type { SettingTexts } from '../settings.ts';

export const settings: SettingTexts = {
  looksAndSound: 'Aussehen und Ton',
  language: 'Sprache',
  theme: 'Farben',
  themes: { auto: 'Wie das Gerät', light: 'Hell', dark: 'Dunkel' },
  sound: 'Töne und Ansagen',
  letterKeys: 'Buchstabentasten',
  letterKeysHint: 'Einzelne Tasten für Pause, Neustart, Nehmen, Riskieren und die Buzzer.',
  cards: 'Karten',
  backup: 'Sicherung',
  thisDevice: 'Auf diesem Gerät',
  persistent: 'Dauerhafter Speicher ist gewährt: Der Browser löscht deine Spiele nicht, um Platz zu schaffen.',
  notPersistent:
    'Dauerhafter Speicher ist noch nicht gewährt. Wird der Platz knapp, kann der Browser deine Spiele löschen. Installieren hilft, und eine Sicherung schützt sie.',
  updateWaits: 'Eine neue Version ist bereit. Sie startet auf der Startseite, sobald kein Spiel offen ist.',
  about: 'Über die App',
  version: (version) =>
    `Card Den ${version} ist freie Software. Es gibt kein Konto und keinen Server, und nichts verlässt dieses Gerät.`,
  artCredit: 'Bilder: Noto Emoji von Google (Apache-2.0). Schrift: Fredoka (OFL).',
  translationCredit: 'Die deutschen, spanischen und französischen Texte stammen von einem Sprachmodell.',
  licences: 'Lizenzen',

  installTitle: 'Auf den Home-Bildschirm legen',
  installShare: 'Tippe in Safaris Leiste auf „Teilen“.',
  installAdd: 'Wähle „Zum Home-Bildschirm“.',
  installOpen: 'Öffne Card Den von dort einmal mit Netz.',
  installEmpty:
    'Die App auf dem Home-Bildschirm beginnt mit eigenem, leerem Speicher. Um Spieler und Ergebnisse mitzunehmen, exportiere hier eine Sicherung und importiere sie dort in den Einstellungen.',
};
