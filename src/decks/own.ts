import type { StoredDeck, StoredEntry } from '../storage/deck-formats.ts';
import type { Side } from '../storage/formats.ts';
import type { Unstamped } from '../storage/stamps.ts';
import type { Deck, DeckEntry } from './deck.ts';

/** From an own deck's records to the deck that people see. */

/** An own deck as it is stored and sent. */
export interface DeckRecords {
  deck: StoredDeck;
  entries: StoredEntry[];
}

export const inOrder = (entries: readonly StoredEntry[]): StoredEntry[] =>
  entries.toSorted((one, other) => one.place - other.place || (one.id < other.id ? -1 : 1));

function inLanguage(side: Side, chosen: string | undefined): Side {
  if (chosen === undefined) return side;
  const { lang, ...rest } = side;
  return chosen ? { ...rest, lang: chosen } : rest;
}

function entryOfRecord(deck: Unstamped<StoredDeck>, stored: StoredEntry): DeckEntry {
  const { id, first, second = first, note, originals, listed } = stored;
  const [one, other] = [inLanguage(first, deck.firstLanguage), inLanguage(second, deck.secondLanguage)];
  return {
    id,
    sides: deck.isSwapped ? [other, one] : [one, other],
    ...(note && { note }),
    ...(originals && { originals }),
    ...(listed && { listed }),
  };
}

const lookOf = (side: Side): string =>
  'text' in side ? side.text || `\n${side.sound}` : `${side.picture}\n${side.name ?? ''}`;

/** With the note and the sounds of both. */
function joined(entry: DeckEntry, repeat: DeckEntry): DeckEntry {
  const note = entry.note ?? repeat.note;
  const sides = entry.sides.map((side, place) => {
    const sound = side.sound ?? repeat.sides[place]!.sound;
    return sound ? { ...side, sound } : side;
  }) as DeckEntry['sides'];
  return { ...entry, sides, ...(note && { note }), sameAs: [...(entry.sameAs ?? []), repeat.id] };
}

/** A pair that was typed on two devices is two records, since a merge drops nothing, but one entry. */
export function deckOfRecords({ deck, entries }: DeckRecords): Deck {
  const shown = new Map<string, DeckEntry>();
  for (const stored of inOrder(entries)) {
    const entry = entryOfRecord(deck, stored);
    const look = entry.sides.map(lookOf).join('\t');
    const earlier = shown.get(look);
    const hasOwnNote = earlier?.note && entry.note && earlier.note !== entry.note;
    if (hasOwnNote) shown.set(`${look}\t${entry.id}`, entry);
    else shown.set(look, earlier ? joined(earlier, entry) : entry);
  }
  const { id, name, keepsCase, needsEveryPart, filler, isSwapped } = deck;
  return {
    id,
    name,
    entries: [...shown.values()],
    keepsCase,
    needsEveryPart,
    filler,
    isPictures: !!filler,
    isOwn: true,
    isSwapped,
  };
}
