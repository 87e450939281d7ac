import { shuffled } from '../games/random.ts';
import { DECKS } from '../pictures/decks.ts';
import type { Cards, Entry } from '../storage/formats.ts';
import { countGroups, dealEntries } from './dealing.ts';
import type { Deck } from './deck.ts';
import { isSoundAlone } from './entry.ts';
import { builtInDeck, builtInDecks, isBuiltIn, resolveDeck } from './resolve.ts';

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

/** So many entries or, if the deck has fewer, all that it has. Nothing if those are not the `least` that will do. */
export function dealFrom(
  deck: Deck & { called?: number },
  count: number,
  deal: string,
  least = count,
): Required<Cards> | undefined {
  const own = deck.entries.length;
  const entries = deck.isPictures
    ? dealPictures(deck, own >= least ? Math.min(own, count) : count, deal)
    : dealEntries(deck, count, deal);
  return entries.length >= least ? cardsOf(deck, entries) : undefined;
}

/** A deck that is gone, or too small for this table, gives way to the animals, or for more than those to all pictures. */
export async function dealCards(
  deckId: string,
  count: number,
  deal: string,
  least = count,
  called?: number,
): Promise<Cards> {
  if (!count) return {};
  const deck = await resolveDeck(deckId);
  const animals = builtInDeck('animals');
  if (least > animals.entries.length) animals.entries = builtInDecks().flatMap(({ entries }) => entries);
  return (deck && dealFrom({ ...deck, called }, count, deal, least)) ?? dealFrom(animals, count, deal, least)!;
}

/** Without the entries that have a listening card. The same deck if it has none. */
export function onPaper(deck: Deck): Deck {
  const entries = deck.entries.filter(({ sides }) => !sides.some(isSoundAlone));
  return entries.length < deck.entries.length ? { ...deck, entries } : deck;
}

/** How many groups the deck can fill. A side that is only `called` may be long. */
export function mostGroupsIn(deck = builtInDeck('animals'), called?: number): number {
  return deck.isPictures
    ? deck.entries.length + (deck.filler ? DECKS.animals.length : 0)
    : countGroups({ ...deck, called });
}

export const mostGroups = async (deckId: string): Promise<number> => mostGroupsIn(await resolveDeck(deckId));
