import * as v from 'valibot';
import { picturePair } from '../decks/deck.ts';
import { isSoundAlone } from '../decks/entry.ts';
import type { Side as SideNumber } from '../pictures/pictures.ts';
import { type Entry, type Side, sideFormat } from '../storage/formats.ts';
import { photoOf } from '../storage/sides.ts';
import { squeeze, unsqueeze } from './link.ts';

/** A phone's link holds the sides that are on the cards, and none that is called. */

/** Far more than the longest link that a code can show inflates to. */
const MOST_BYTES = 100_000;

/** The texts' usual language, and then the sides. */
const packedFormat = v.tupleWithRest([v.string()], v.union([v.string(), sideFormat]));

/** Nothing if the cards show a photo. */
export function packPool(entries: readonly Entry[], marked: SideNumber): string | undefined {
  const squareOf = ({ sides }: Entry): Side => sides[isSoundAlone(sides[marked]) ? 1 - marked : marked]!;
  const sides = entries.map((entry): Side => ({ ...squareOf(entry), sound: undefined }));
  if (sides.some(photoOf)) return undefined;
  const lang = sides[0]?.lang;
  const packed = sides.map((side) => ('text' in side && side.lang === lang ? side.text : side));
  return squeeze(JSON.stringify([lang ?? '', ...packed]));
}

/** Each as a pair of equal sides. Nothing if the link was cut off or changed. */
export async function unpackPool(text: string): Promise<Entry[] | undefined> {
  try {
    const [lang, ...packed] = v.parse(packedFormat, JSON.parse(await unsqueeze(text, MOST_BYTES)));
    const sides = packed.map((side) => (typeof side === 'string' ? { text: side, lang: lang || undefined } : side));
    if (!v.is(v.array(sideFormat), sides) || sides.some(photoOf)) return undefined;
    return sides.map((side, group) => picturePair(String(group), side));
  } catch {
    return undefined;
  }
}
