import type { SettingTexts } from '../settings.ts';

export const settings: SettingTexts = {
  looksAndSound: 'Apparence et son',
  language: 'Langue',
  theme: 'Thème',
  themes: { auto: 'Comme l’appareil', light: 'Clair', dark: 'Sombre' },
  sound: 'Sons et annonces',
  letterKeys: 'Touches de lettre',
  letterKeysHint: 'Une touche pour Pause, Recommencer, Prendre, Risquer et les buzzers.',
  cards: 'Cartes',
  backup: 'Sauvegarde',
  thisDevice: 'Sur cet appareil',
  persistent: 'Le stockage permanent est accordé : le navigateur n’effacera pas tes parties pour faire de la place.',
  notPersistent:
    'Le stockage permanent n’est pas encore accordé : le navigateur peut effacer tes parties s’il manque de place. Installer aide, et une sauvegarde les protège.',
  updateWaits: 'Une nouvelle version est prête. Elle démarre sur l’accueil, quand aucune partie n’est ouverte.',
  about: 'À propos',
  version: (version) =>
    `Card Den ${version} est un logiciel libre. Il n’a ni compte ni serveur, et rien ne quitte cet appareil.`,
  artCredit: 'Images : Noto Emoji de Google (Apache-2.0). Police : Fredoka (OFL).',
  translationCredit: 'Les textes allemands, espagnols et français ont été écrits par un modèle de langage.',
  licences: 'Licences',

  installTitle: 'Ajouter à l’écran d’accueil',
  installShare: 'Touche Partager dans la barre de Safari.',
  installAdd: 'Choisis « Sur l’écran d’accueil ».',
  installOpen: 'Ouvre Card Den de là une fois, en ligne.',
  installEmpty:
    'L’appli de l’écran d’accueil commence avec son propre stockage vide. Pour emporter joueurs et résultats, exporte une sauvegarde ici et importe-la là-bas, dans Réglages.',
};
