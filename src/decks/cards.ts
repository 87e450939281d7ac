import { shuffled } from '../games/random.ts';
import type { Cards, Entry } from '../storage/formats.ts';
import { countGroups, dealEntries } from './dealing.ts';
import type { Deck } from './deck.ts';
import { builtInDeck, isBuiltIn, resolveDeck } from './resolve.ts';

/** What a game keeps of an entry. */
const copyOf = ({ id, sides, note }: Entry): Entry => ({ id, sides, ...(note && { note }) });

export function cardsOf({ id, name, isPictures }: Deck, entries: readonly Entry[]): Required<Cards> {
  return { deck: { id, name, ...(isPictures && { isPictures }) }, entries: entries.map(copyOf) };
}

/** A deck of too few photos is filled up from a built-in one. */
function dealPictures({ entries, filler }: Deck, count: number, deal: string): Entry[] {
  const seed = `faces/${deal}`;
  if (!filler) return shuffled(entries, seed).slice(0, count);
  const others = builtInDeck(isBuiltIn(filler) ? filler : 'animals').entries;
  // Groups differ in size, and the photos must not always be the small ones.
  return shuffled([...shuffled(entries, seed), ...shuffled(others, seed)].slice(0, count), seed);
}

/** Nothing if the deck cannot fill the table. */
export function dealFrom(deck: Deck, count: number, deal: string): Required<Cards> | undefined {
  const entries = (deck.isPictures ? dealPictures : dealEntries)(deck, count, deal);
  return entries.length === count ? cardsOf(deck, entries) : undefined;
}

/** A deck that is gone, or too small for this table, gives way to the animals. */
export async function dealCards(deckId: string, count: number, deal: string): Promise<Cards> {
  if (!count) return {};
  const deck = await resolveDeck(deckId);
  return (deck && dealFrom(deck, count, deal)) ?? dealFrom(builtInDeck('animals'), count, deal)!;
}

/** How many groups the deck can fill. */
export const mostGroupsIn = (deck: Deck | undefined): number =>
  !deck || deck.isPictures ? Infinity : countGroups(deck);

export const mostGroups = async (deckId: string): Promise<number> => mostGroupsIn(await resolveDeck(deckId));
