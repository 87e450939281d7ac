import * as v from 'valibot';
import { flag, id, measure, mediaId, name, stored, words } from './fields.ts';
import { languageTag, sideFormat } from './formats.ts';

/** An own deck is one record, and one more for each entry, so that two edits to it never meet in one. */

export const MOST_ENTRIES = 10_000;

/** Once somebody has chosen one, it stands for that side of every entry. An empty text is the choice of none. */
const chosenLanguage = v.optional(v.union([v.literal(''), languageTag]));

export const deckFields = {
  name,
  keepsCase: flag,
  needsEveryPart: flag,
  /** Only a deck of photos has it: the built-in deck that fills up when they are too few. */
  filler: v.optional(id),
  /** Entries keep their sides as they were made, so that swapping them edits none. */
  isSwapped: flag,
  firstLanguage: chosenLanguage,
  secondLanguage: chosenLanguage,
};

/** `changedAt` is 0 for a deck that came with no stamps, until it is edited. */
export const deckFormat = stored({ id, ...deckFields });
export type StoredDeck = v.InferOutput<typeof deckFormat>;

const pixels = v.pipe(v.number(), v.finite());

export const originalFormat = v.object({
  /** The uncropped picture. */
  whole: mediaId,
  /** Where in it somebody has moved the square: x, y and side. */
  frame: v.optional(v.tuple([pixels, pixels, pixels])),
});
export type Original = v.InferOutput<typeof originalFormat>;

/** Its parts have no stamp until they are edited: as it was made, it is the same on every device. */
export const storedEntryFormat = stored({
  deck: id,
  id,
  /** Its order in the deck. */
  place: measure,
  first: sideFormat,
  /** Absent in a deck of photos, where it is the first once more. */
  second: v.optional(sideFormat),
  note: v.optional(words),
  /** What each photo that it has shown was cut from. Apart from the sides, since a sent deck leaves these behind. */
  originals: v.optional(v.record(mediaId, originalFormat)),
  /** Digests of `first`, `second` and `note` as its Anki note last had them, to tell who has changed which since. */
  listed: v.optional(v.tuple([id, id, id])),
});
export type StoredEntry = v.InferOutput<typeof storedEntryFormat>;

export const SIDE_PARTS = ['first', 'second'] as const;
export type SidePart = (typeof SIDE_PARTS)[number];
