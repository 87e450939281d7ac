import { counter } from '../../../language/language.ts';
import type { DeckTexts } from './decks.ts';

const count = counter('es');

export const decks: DeckTexts = {
  decks: 'Tus barajas',
  newDeck: 'Nueva baraja',
  firstName: 'Mis fotos',
  invitation: 'Convierte tus fotos en cartas',
  addPhotos: 'Añadir fotos',
  limits: (megabytes, megapixels) =>
    `Tus fotos se quedan en este dispositivo y en tus copias de seguridad. Cada una puede tener hasta ${megabytes} MB y ${megapixels} megapíxeles.`,
  progress: (number, of) => `Foto ${number} de ${of}`,
  stop: 'Parar',
  added: (photos) => `${count(photos, 'foto añadida', 'fotos añadidas')}.`,
  skipped: 'Sin añadir',
  noPicture: (file) => `«${file}» no es una imagen que este navegador pueda abrir.`,
  tooLarge: (file, megabytes, megapixels) =>
    `«${file}» es demasiado grande: más de ${megabytes} MB o ${megapixels} megapíxeles.`,
  duplicate: (file, twin) => `«${file}» ya está en esta baraja, como «${twin}».`,
  photos: (photos) => count(photos, 'foto', 'fotos'),
  photo: (number) => `Foto ${number}`,
  photoName: (number) => `Nombre de la foto ${number}`,
  remove: (name) => `Quitar ${name}`,
  removed: (name) => `Has quitado ${name}.`,
  deckName: 'Nombre de la baraja',
  filler: '¿Faltan fotos? Completa con',
  use: 'Juega con esta baraja',
  deleteDeck: 'Borrar baraja',
  deleteTitle: (name) => `¿Borrar «${name}»?`,
  whatGoes:
    'Sus fotos salen de Card Den, pero no de tu galería. Las partidas en curso y los resultados se quedan, con otras imágenes.',
  keep: 'Conservar',
  delete: 'Borrar',
};
