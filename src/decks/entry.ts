import { isLongerThan } from '../storage/characters.ts';
import { LONGEST_SIDE, LONGEST_TEXT, MOST_SIDE_UNITS } from '../storage/fields.ts';
import type { Side } from '../storage/formats.ts';

/** Why something cannot be an entry. */
export type Fault = 'oneSide' | 'repeat' | 'tooLong' | 'longNote';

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

export const isTooLong = (text: string): boolean => text.length > MOST_SIDE_UNITS || isLongerThan(text, LONGEST_SIDE);

/** A side with nothing but a sound is a listening card. */
export const isSoundAlone = (side: Side): boolean => 'text' in side && !side.text;

/** A long text can be studied and called, but could not be read on a table's card. */
export const fitsCard = (side: Side): boolean => 'picture' in side || !isLongerThan(side.text, LONGEST_TEXT);

export const isReadyMade = (deckId: string): boolean => deckId.startsWith('ready-');
