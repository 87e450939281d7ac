import * as v from 'valibot';
import { checked } from './aside.ts';
import { id, matching, name, stored } from './fields.ts';
import { type Deck, type Photo, VERSION } from './formats.ts';
import { newId } from './ids.ts';
import { readValues } from './reading.ts';
import type { Unstamped } from './shelf.ts';
import { decks } from './shelves.ts';
import { changedFields, stampsAfter } from './stamps.ts';
import { type Change, write } from './writing.ts';

export const PHOTO = 'photo/';

const jpeg = matching(/^data:image\/jpeg;base64,[\w+/]+=*$/);
const pixels = v.pipe(v.number(), v.finite());

export const photoFormat: v.GenericSchema<unknown, Photo> = stored({
  id,
  name,
  image: jpeg,
  whole: v.optional(jpeg),
  frame: v.optional(v.tuple([pixels, pixels, pixels])),
});

/** One for each id, `undefined` where the photo has been deleted. */
export async function readPhotos(ids: readonly string[]): Promise<(Photo | undefined)[]> {
  const keys = ids.map((id) => PHOTO + id);
  return (await readValues(keys)).map((value, index) => checked(photoFormat, keys[index]!, value));
}

export type Picture = Pick<Photo, 'image' | 'whole' | 'frame'>;

function stamped(photo: Unstamped<Photo>, before?: Photo): Photo {
  return { ...photo, version: VERSION, ...stampsAfter(before, changedFields<object>(before, photo)) };
}

export const storingPhoto = (photo: Unstamped<Photo>): Change => [PHOTO + photo.id, stamped(photo)];

/** The deck and the photo are stored in one transaction, so neither is ever there without the other. */
export async function addPhoto(deck: Unstamped<Deck>, name: string, picture: Picture): Promise<Photo> {
  const photo = stamped({ id: newId(), name, ...picture });
  await decks.put({ ...deck, photos: [...deck.photos, photo.id] }, [[PHOTO + photo.id, photo]]);
  return photo;
}

export async function changePhoto({ id }: Pick<Photo, 'id'>, part: Partial<Picture & { name: string }>): Promise<void> {
  // What is on the screen may be older than what is stored.
  const [before] = await readPhotos([id]);
  if (before) await write([[PHOTO + id, stamped({ ...before, ...part }, before)]]);
}
