import * as v from 'valibot';
import { originalFormat } from '../deck-formats.ts';
import { id, mediaId, name, stored } from '../fields.ts';
import { byId, type Shape } from '../kinds.ts';
import { deleting, readAll } from '../records.ts';
import type { Change } from '../writing.ts';

/** What became of a photo of format 1 or 2. It stays, since old records that arrive later still name it by its id. */
const formerPhotoFormat = stored({
  id,
  name,
  image: mediaId,
  original: v.optional(originalFormat),
  /** The photo deck that held it. */
  deck: v.optional(v.object({ id, name })),
  /** Set until the upgrade has seen whether anything holds it. */
  isUnplaced: v.optional(v.boolean()),
});
export type FormerPhoto = v.InferOutput<typeof formerPhotoFormat>;

export const FORMER_PHOTOS: Shape<FormerPhoto> = { prefix: 'former-photo/', format: formerPhotoFormat, nameOf: byId };

/** For media that are deleted for good. On a full disk the old record may still be there, and must make room too. */
export async function forgettingFormerPhotos(media: readonly string[]): Promise<Change[]> {
  const former = media.length ? await readAll(FORMER_PHOTOS) : [];
  return former
    .filter(({ image }) => media.includes(image))
    .flatMap((photo): Change[] => [...deleting(FORMER_PHOTOS, photo), [`photo/${photo.id}`]]);
}
