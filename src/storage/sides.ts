import { type Original, SIDE_PARTS, type SidePart, type StoredEntry } from './deck-formats.ts';
import type { Cards, Side } from './formats.ts';

/** The media that sides name. */

/** A picture is a built-in one's name, or this and a media id. */
export const PHOTO = 'photo:';

export function photoOf(side: Side | undefined): string | undefined {
  return side && 'picture' in side && side.picture.startsWith(PHOTO) ? side.picture.slice(PHOTO.length) : undefined;
}

/** What a side says or is called. */
export const wordsOf = (side: Side): string => ('text' in side ? side.text : (side.name ?? ''));

export const mediaOfSide = (side: Side | undefined): string[] => [photoOf(side) ?? [], side?.sound ?? []].flat();

export const mediaOfCards = ({ entries = [] }: Cards): string[] =>
  entries.flatMap(({ sides }) => sides.flatMap(mediaOfSide));

type Originals = Pick<StoredEntry, 'originals'>;

/** A photo that was sent without its original, cropped again and sent back has been cut from a cut. */
export function originalOf({ originals = {} }: Originals, photo: string): Original {
  const passed = new Set([photo]);
  let original = originals[photo] ?? { whole: photo };
  while (originals[original.whole] && !passed.has(original.whole)) {
    passed.add(original.whole);
    original = { whole: originals[original.whole]!.whole };
  }
  return original;
}

/** With its photo's original, and the other crops of that, which earlier games may show. */
export function mediaOfPart(entry: StoredEntry, part: SidePart, withOtherCrops = false): string[] {
  const photo = photoOf(entry[part]);
  if (!photo) return mediaOfSide(entry[part]);
  const { whole } = originalOf(entry, photo);
  const crops = Object.keys(entry.originals ?? {}).filter((crop) => originalOf(entry, crop).whole === whole);
  return [...mediaOfSide(entry[part]), whole, ...(withOtherCrops ? crops : [])];
}

/** The sides whose photo or sound `after` no longer has. Another crop is the same photo. */
export function sidesDisplaced(before: StoredEntry, after: StoredEntry): SidePart[] {
  const wholeOf = (side: Side | undefined): string | undefined =>
    photoOf(side) && originalOf(after, photoOf(side)!).whole;
  const kept = SIDE_PARTS.flatMap((part) => [wholeOf(after[part]), after[part]?.sound]);
  return SIDE_PARTS.filter((part) =>
    [wholeOf(before[part]), before[part]?.sound].some((id) => id && !kept.includes(id)),
  );
}
