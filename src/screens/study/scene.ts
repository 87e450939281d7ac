import type { DeckEntry } from '../../decks/deck.ts';
import { type Face, sideOf } from '../../pictures/pictures.ts';
import type { Side } from '../../storage/formats.ts';
import type { Reply } from '../../storage/study-formats.ts';
import { isSpelling } from '../../study/course.ts';
import type { Asked, Sitting } from '../../study/sitting.ts';
import { canSay } from '../say.ts';

/** What each part of a question is drawn from. */
export interface Scene extends Asked {
  sitting: Sitting;
  reply?: Reply;
}

/** The face that shows this side of an entry. `face` is the entry's. */
export const faceFor = (face: Face, entry: DeckEntry, side: Side): Face =>
  sideOf(face, entry.sides[1] === side ? 1 : 0);

/**
 * Of these sides of the entry, those that can be heard. Where neither side has a language, one of them is likely
 * to be foreign, and the app's voice would teach it wrongly.
 */
export function audible(entry: DeckEntry, ...sides: Side[]): Side[] {
  const isUnclear = entry.sides.every((side) => !side.lang && 'text' in side && /\p{L}{2}/u.test(side.text));
  return sides.filter((side) => canSay(side) && (side.sound || !isUnclear || isSpelling(entry)));
}

/** A word to spell is heard and not seen, wherever it can be. */
export const isDictated = (entry: DeckEntry, cue: Side): boolean => isSpelling(entry) && audible(entry, cue).length > 0;
