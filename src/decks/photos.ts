import type { Original } from '../storage/deck-formats.ts';
import type { Side } from '../storage/formats.ts';
import { mediaFromDataUrl } from '../storage/media-bytes.ts';
import { loadMediaUrls, type Media, urlOf } from '../storage/media.ts';
import { originalOf, PHOTO, photoOf } from '../storage/sides.ts';
import type { DeckEntry } from './deck.ts';

/** A photo in an editor's hands. */
export interface Photo {
  /** The media id of the square that a card shows. */
  id: string;
  original: Original;
  /** Its media that are not stored yet. */
  media: Media[];
}

/** From the data URLs of a square and of the picture that it was cut from. */
export function newPhoto({ image, whole = image }: { image: string; whole?: string }): Photo {
  const media = [image, whole].map(mediaFromDataUrl);
  media.forEach(urlOf);
  return { id: media[0]!.id, original: { whole: media[1]!.id }, media };
}

/** Media never change, so another crop is another photo: the games that were dealt the old one keep it. */
export function recropped(photo: Photo, { image, frame }: { image: string; frame?: Original['frame'] }): Photo {
  const { id, media } = newPhoto({ image });
  const { whole } = photo.original;
  return { id, original: { whole, frame }, media: [media[0]!, ...photo.media.filter((one) => one.id === whole)] };
}

export function photoOn(entry: DeckEntry, side: Side): Photo | undefined {
  const id = photoOf(side);
  return id ? { id, original: originalOf(entry, id), media: [] } : undefined;
}

export const pictureOf = ({ id }: Photo): string => PHOTO + id;

/** The entry, knowing what these photos were cut from. */
export function withOriginals(entry: DeckEntry, photos: readonly Photo[]): DeckEntry {
  const cut = photos.filter(({ id, original }) => original.whole !== id).map(({ id, original }) => [id, original]);
  return cut.length ? { ...entry, originals: { ...entry.originals, ...Object.fromEntries(cut) } } : entry;
}

/** The addresses of its square and of what that can be cut from again. Nothing if it has been deleted. */
export async function loadPhoto({
  id,
  original,
}: Photo): Promise<{ image: string; whole?: string; frame?: Original['frame'] } | undefined> {
  const urls = await loadMediaUrls([id, original.whole]);
  const [image, whole] = [urls.get(id), urls.get(original.whole)];
  return image ? { image, whole, frame: whole ? original.frame : undefined } : undefined;
}
