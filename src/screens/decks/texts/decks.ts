import { counter } from '../../../language/language.ts';
import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const count = counter('en');

const english = {
  decks: 'Your decks',
  newDeck: 'New deck',
  firstName: 'My photos',
  invitation: 'Turn your photos into cards',
  addPhotos: 'Add photos',
  limits: (megabytes: number, megapixels: number) =>
    `Your photos stay on this device and in your backups. Each can have up to ${megabytes} MB and ${megapixels} megapixels.`,
  progress: (number: number, of: number) => `Photo ${number} of ${of}`,
  stop: 'Stop',
  added: (photos: number) => `${count(photos, 'photo', 'photos')} added.`,
  skipped: 'Left out',
  noPicture: (file: string) => `“${file}” is no picture that this browser can open.`,
  tooLarge: (file: string, megabytes: number, megapixels: number) =>
    `“${file}” is too large: over ${megabytes} MB or ${megapixels} megapixels.`,
  duplicate: (file: string, twin: string) => `“${file}” is already in this deck, as “${twin}”.`,
  photos: (photos: number) => count(photos, 'photo', 'photos'),
  photo: (number: number) => `Photo ${number}`,
  photoName: (number: number) => `Name of photo ${number}`,
  remove: (name: string) => `Remove ${name}`,
  removed: (name: string) => `${name} removed.`,
  deckName: 'Name of the deck',
  filler: 'Too few photos? Fill up with',
  use: 'Play with this deck',
  deleteDeck: 'Delete deck',
  deleteTitle: (name: string) => `Delete “${name}”?`,
  whatGoes:
    'Its photos leave Card Den, but not your photo library. Games in progress and results stay, with other pictures.',
  keep: 'Keep it',
  delete: 'Delete',
};

export type DeckTexts = typeof english;
export const t = texts('decks', english, translations);
