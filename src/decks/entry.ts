import { charactersOf } from '../storage/characters.ts';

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
