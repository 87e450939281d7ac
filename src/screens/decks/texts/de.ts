import { counter } from '../../../language/language.ts';
import type { DeckTexts } from './decks.ts';

const count = counter('de');

export const decks: DeckTexts = {
  decks: 'Deine Fotostapel',
  newDeck: 'Neuer Stapel',
  firstName: 'Meine Fotos',
  invitation: 'Mach Karten aus deinen Fotos',
  addPhotos: 'Fotos hinzufügen',
  limits: (megabytes, megapixels) =>
    `Deine Fotos bleiben auf diesem Gerät und in deinen Sicherungen. Jedes darf bis zu ${megabytes} MB und ${megapixels} Megapixel haben.`,
  progress: (number, of) => `Foto ${number} von ${of}`,
  stop: 'Stopp',
  added: (photos) => `${count(photos, 'Foto', 'Fotos')} hinzugefügt.`,
  skipped: 'Ausgelassen',
  noPicture: (file) => `„${file}“ ist kein Bild, das dieser Browser öffnen kann.`,
  tooLarge: (file, megabytes, megapixels) =>
    `„${file}“ ist zu groß: über ${megabytes} MB oder ${megapixels} Megapixel.`,
  duplicate: (file, twin) => `„${file}“ ist schon in diesem Stapel, als „${twin}“.`,
  photos: (photos) => count(photos, 'Foto', 'Fotos'),
  photo: (number) => `Foto ${number}`,
  photoName: (number) => `Name von Foto ${number}`,
  remove: (name) => `${name} entfernen`,
  removed: (name) => `${name} entfernt.`,
  deckName: 'Name des Stapels',
  filler: 'Zu wenige Fotos? Auffüllen mit',
  use: 'Mit diesen Karten spielen',
  deleteDeck: 'Stapel löschen',
  deleteTitle: (name) => `„${name}“ löschen?`,
  whatGoes:
    'Die Fotos verschwinden aus Card Den, aber nicht aus deiner Galerie. Laufende Spiele und Ergebnisse bleiben, mit anderen Bildern.',
  keep: 'Behalten',
  delete: 'Löschen',
};
