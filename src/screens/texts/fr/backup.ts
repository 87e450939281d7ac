import { counter } from '../../../language/language.ts';
import type { BackupTexts } from '../backup.ts';

const count = counter('fr');

export const backup: BackupTexts = {
  about:
    'Une sauvegarde est un fichier avec tous les joueurs, résultats et parties en cours. Garde-le bien, ou emporte-le sur un autre appareil.',
  exportBackup: 'Exporter la sauvegarde',
  exportCsv: 'Exporter en CSV',
  importBackup: 'Importer une sauvegarde',
  lastBackup: (date) => `Dernière sauvegarde : ${date}`,
  noBackup: 'Pas encore de sauvegarde',
  working: 'Un instant…',
  tapAgain: 'Ton fichier est prêt. Touche encore le bouton pour l’enregistrer.',
  partial:
    'Le stockage de cet appareil ne répond pas : le fichier ne contient que ce qui est en mémoire. Garde aussi tes anciennes sauvegardes.',
  notExported: 'Le fichier n’a pas pu être créé. Ferme d’autres applis et réessaie.',

  previewTitle: 'Importer cette sauvegarde ?',
  willAdd: 'Cela ajoute',
  willReplace: 'Plus récent dans la sauvegarde, donc remplacé ici',
  nothingNew: 'Tout ce que contient cette sauvegarde est déjà là.',
  resultsStay: 'Tous tes résultats restent.',
  sameName: 'La même personne ?',
  join: (name) => `Réunir les deux joueurs nommés ${name}`,
  joinHint: 'Ils n’en font plus qu’un, avec les résultats des deux.',
  import: 'Importer',
  cancel: 'Annuler',
  imported: (things) => `C’est fait ! Ajouté : ${things}.`,
  importedChanges: 'C’est fait ! Tout est à jour.',
  importedNothing: 'C’est fait ! Tout était déjà là.',

  players: (players) => count(players, 'joueur', 'joueurs'),
  results: (results) => count(results, 'résultat', 'résultats'),
  saves: (saves) => count(saves, 'partie en cours', 'parties en cours'),
  decks: (decks) => count(decks, 'paquet de photos', 'paquets de photos'),
  photos: (photos) => count(photos, 'photo', 'photos'),
  settings: (settings) => count(settings, 'réglage', 'réglages'),
  aside: (records) => count(records, 'élément mis de côté', 'éléments mis de côté'),
  named: (things, names) => `${things} : ${names}`,
  renamed: (before, after) => `${before} s’appelle maintenant ${after}`,
  restyled: (name) => `Image et options : ${name}`,
  saveOf: (game, names) => `${game}, partie en cours pour ${names}`,
  saveOfNobody: (game) => `${game}, partie en cours`,
  settingNames: {
    language: 'langue',
    theme: 'clair ou sombre',
    muted: 'son',
    letterKeys: 'touches de lettre',
    recentPlayers: 'qui a joué en dernier',
    deck: 'images des cartes',
    choices: 'derniers choix',
    switches: 'options de jeu',
  },

  refusals: {
    empty: 'Ce fichier est vide. Exporte à nouveau la sauvegarde.',
    cutOff: 'Cette sauvegarde est coupée avant la fin. Copie-la ou exporte-la à nouveau.',
    foreign: 'Ce fichier n’est pas une sauvegarde de Card Den. Cherches-en un nommé card-den-backup.',
    newer: 'Cette sauvegarde vient d’un Card Den plus récent. Mets l’appli à jour, puis réessaie.',
    damaged: 'Cette sauvegarde est abîmée. Essaie une autre copie, ou exporte-la à nouveau.',
    encoding: 'Cette sauvegarde a un encodage qui abîme les noms. Prends l’original, ou enregistre-la en UTF-8.',
    unreadable: 'Ce fichier n’a pas pu être ouvert. Enregistre-le sur cet appareil, puis réessaie.',
    full: 'Cet appareil est trop plein pour la sauvegarde. Libère de la place, puis réessaie.',
    noStorage: 'Le stockage de cet appareil ne répond pas. Recharge l’appli, puis réessaie.',
  },
  tooLarge: (megabytes) => `Ce fichier est trop gros : une sauvegarde fait au plus ${megabytes} Mo.`,
  nothingChanged: 'Rien n’a été modifié.',
};
