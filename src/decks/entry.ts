import { charactersOf } from '../storage/characters.ts';
import type { Entry } from '../storage/formats.ts';

/** A deck with unlike twins, stored or ready-made. */
export interface EntryDeck {
  id: string;
  name: string;
  entries: Entry[];
  /** Whether `A` and `a` are different texts. */
  keepsCase?: boolean;
}

/** Why something cannot be an entry. */
export type Fault = 'oneSide' | 'repeat' | 'tooLong';

export const LONGEST_SIDE = 80;
const MOST_SIDE_UNITS = 1000;

/** A side's text as it is kept: on one line, trimmed and in NFC. */
export function tidy(text: string): string {
  return (
    text
      .replace(/\s+/g, ' ')
      // What cannot be seen: a terminal's colour codes, control characters and the zero-width space.
      .replace(/\p{Cc}(\[[\d;]*m)?|\u200b/gu, '')
      .trim()
      .normalize()
  );
}

export function isTooLong(text: string): boolean {
  if (text.length <= LONGEST_SIDE) return false;
  if (text.length > MOST_SIDE_UNITS) return true;
  return charactersOf(text).length > LONGEST_SIDE;
}

export const isReadyMade = (deckId: string): boolean => deckId.startsWith('ready-');

/** A picture is a built-in one's name, or this and a photo's id. */
export const PHOTO = 'photo:';

export function photoIdOf(picture: string): string | undefined {
  return picture.startsWith(PHOTO) ? picture.slice(PHOTO.length) : undefined;
}

/** Each once. */
export function picturesOf(entries: readonly Entry[]): string[] {
  return [
    ...new Set(entries.flatMap(({ sides }) => sides.flatMap((side) => ('picture' in side ? [side.picture] : [])))),
  ];
}
