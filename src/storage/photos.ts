import { checked } from './aside.ts';
import { type Photo, photoFormat } from './formats.ts';
import { readValues } from './reading.ts';

export const PHOTO = 'photo/';

/** One for each id, `undefined` where the photo has been deleted. */
export async function readPhotos(ids: readonly string[]): Promise<(Photo | undefined)[]> {
  const keys = ids.map((id) => PHOTO + id);
  return (await readValues(keys)).map((value, index) => checked(photoFormat, keys[index]!, value));
}
