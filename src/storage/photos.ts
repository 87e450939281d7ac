import { checked } from './aside.ts';
import { type Deck, type Photo, photoFormat, VERSION } from './formats.ts';
import { newId } from './ids.ts';
import { readValues } from './reading.ts';
import type { Unstamped } from './shelf.ts';
import { decks } from './shelves.ts';
import { type Change, stampAfter, write } from './writing.ts';

export const PHOTO = 'photo/';

/** One for each id, `undefined` where the photo has been deleted. */
export async function readPhotos(ids: readonly string[]): Promise<(Photo | undefined)[]> {
  const keys = ids.map((id) => PHOTO + id);
  return (await readValues(keys)).map((value, index) => checked(photoFormat, keys[index]!, value));
}

/** The deck and the photo are stored in one transaction, so neither is ever there without the other. */
export async function addPhoto(deck: Unstamped<Deck>, name: string, image: string): Promise<Photo> {
  const photo: Photo = { version: VERSION, changedAt: Date.now(), id: newId(), name, image };
  await decks.put({ ...deck, photos: [...deck.photos, photo.id] }, [[PHOTO + photo.id, photo]]);
  return photo;
}

export function renamePhoto(photo: Photo, name: string): Promise<void> {
  return write([[PHOTO + photo.id, { ...photo, name, changedAt: stampAfter(photo) }]]);
}

export function removePhoto(deck: Unstamped<Deck>, id: string): Promise<void> {
  return decks.put({ ...deck, photos: deck.photos.filter((other) => other !== id) }, [[PHOTO + id]]);
}

/** Saves and results go on naming its photos, and show built-in pictures in their place. */
export function removeDeck({ id, photos }: Unstamped<Deck>): Promise<void> {
  return decks.remove(
    id,
    photos.map((photo): Change => [PHOTO + photo]),
  );
}
