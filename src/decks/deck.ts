import { plural } from '@lingui/core/macro';
import type { StoredEntry } from '../storage/deck-formats.ts';
import type { Entry, Side } from '../storage/formats.ts';

export interface DeckEntry extends Entry, Pick<StoredEntry, 'originals' | 'listed'> {
  /** The ids of the entries that say the same, having been typed on other devices. They are shown and edited as one. */
  sameAs?: string[];
}

/** A deck of any kind: built-in, ready-made, of photos or of words. `resolveDeck` gives it. */
export interface Deck {
  id: string;
  name: string;
  entries: DeckEntry[];
  /** Whether `A` and `a` are different texts. */
  keepsCase?: boolean;
  /** Whether Study asks for all of `go, went, gone`. */
  needsEveryPart?: boolean;
  /** Both sides of each entry are one picture. Such a deck fills any table. */
  isPictures?: boolean;
  /** The built-in deck that fills up a deck of too few photos. */
  filler?: string;
  /** It is stored on this device, and can be edited. */
  isOwn?: boolean;
  /** Its entries' sides are the other way round than they were made. */
  isSwapped?: boolean;
}

export const idsOf = ({ id, sameAs = [] }: DeckEntry): string[] => [id, ...sameAs];

export const picturePair = (id: string, side: Side): Entry => ({ id, sides: [side, side] });

export function countText(pairs: number): string {
  return plural(pairs, { one: '# pair', other: '# pairs' });
}
