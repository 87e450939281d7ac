import { counter } from '../../../language/language.ts';
import type { DeckTexts } from './decks.ts';

const count = counter('fr');

export const decks: DeckTexts = {
  decks: 'Tes paquets',
  newDeck: 'Nouveau paquet',
  firstName: 'Mes photos',
  invitation: 'Transforme tes photos en cartes',
  addPhotos: 'Ajouter des photos',
  limits: (megabytes, megapixels) =>
    `Tes photos restent sur cet appareil et dans tes sauvegardes. Chacune peut faire jusqu’à ${megabytes} Mo et ${megapixels} mégapixels.`,
  progress: (number, of) => `Photo ${number} sur ${of}`,
  stop: 'Arrêter',
  added: (photos) => `${count(photos, 'photo ajoutée', 'photos ajoutées')}.`,
  skipped: 'Laissé de côté',
  noPicture: (file) => `« ${file} » n’est pas une image que ce navigateur sait ouvrir.`,
  tooLarge: (file, megabytes, megapixels) =>
    `« ${file} » est trop grand : plus de ${megabytes} Mo ou ${megapixels} mégapixels.`,
  duplicate: (file, twin) => `« ${file} » est déjà dans ce paquet, sous le nom « ${twin} ».`,
  photos: (photos) => count(photos, 'photo', 'photos'),
  photo: (number) => `Photo ${number}`,
  photoName: (number) => `Nom de la photo ${number}`,
  remove: (name) => `Retirer ${name}`,
  removed: (name) => `Tu as retiré ${name}.`,
  deckName: 'Nom du paquet',
  filler: 'Trop peu de photos ? Complète avec',
  use: 'Joue avec ce paquet',
  deleteDeck: 'Supprimer le paquet',
  deleteTitle: (name) => `Supprimer « ${name} » ?`,
  whatGoes:
    'Ses photos quittent Card Den, mais pas ta galerie. Les parties en cours et les résultats restent, avec d’autres images.',
  keep: 'Garder',
  delete: 'Supprimer',
};
