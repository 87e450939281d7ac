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

/** What the bin can hold of an entry: a side, or only its sound. */
const SOUND = '-sound';
export const soundPart = (side: SidePart): string => side + SOUND;
export const isSoundPart = (part = ''): boolean => part.endsWith(SOUND);
export const sideOfPart = (part: string): SidePart => part.replace(SOUND, '') as SidePart;

/** With its photo's original, and the other crops of that, which earlier games may show. */
export function mediaOfPart(entry: StoredEntry, part: SidePart, withOtherCrops = false): string[] {
  const photo = photoOf(entry[part]);
  if (!photo) return mediaOfSide(entry[part]);
  const { whole } = originalOf(entry, photo);
  const crops = Object.keys(entry.originals ?? {}).filter((crop) => originalOf(entry, crop).whole === whole);
  return [...mediaOfSide(entry[part]), whole, ...(withOtherCrops ? crops : [])];
}

/** The sides whose photo `after` no longer has, and the sounds that it has lost. Another crop is the same photo. */
export function sidesDisplaced(before: StoredEntry, after: StoredEntry): string[] {
  const wholeOf = (side: Side | undefined): string | undefined =>
    photoOf(side) && originalOf(after, photoOf(side)!).whole;
  const kept = SIDE_PARTS.flatMap((part) => [wholeOf(after[part]), after[part]?.sound]);
  const isLost = (id: string | undefined): boolean => !!id && !kept.includes(id);
  return SIDE_PARTS.flatMap((part) => {
    if (isLost(wholeOf(before[part]))) return part;
    return isLost(before[part]?.sound) ? soundPart(part) : [];
  });
}
