import { type BuiltInDeck, DECKS } from '../pictures/decks.ts';
import { deckName } from '../pictures/names.ts';
import { KINDS } from '../storage/kinds.ts';
import { openShelf } from '../storage/shelf.ts';
import { decks } from '../storage/shelves.ts';
import { type Deck, picturePair } from './deck.ts';
import { isReadyMade } from './entry.ts';
import { deckOfRecords, type DeckRecords } from './own.ts';

export const isBuiltIn = (id: string): id is BuiltInDeck => Object.hasOwn(DECKS, id);

export function builtInDeck(id: BuiltInDeck): Deck {
  const entries = DECKS[id].map((picture) => picturePair(picture, { picture }));
  return { id, name: deckName(id), entries, isPictures: true };
}

export const builtInDecks = (): Deck[] => (Object.keys(DECKS) as BuiltInDeck[]).map(builtInDeck);

export async function readDeckRecords(id: string): Promise<DeckRecords | undefined> {
  if (!decks.get(id)) return undefined;
  const entries = (await openShelf(KINDS.entries, `${id}/`)).all;
  const deck = decks.get(id);
  return deck && { deck, entries };
}

/** The one way to a deck, whatever its kind. Nothing if this device has none of that id. */
export async function resolveDeck(id: string): Promise<Deck | undefined> {
  if (isBuiltIn(id)) return builtInDeck(id);
  if (isReadyMade(id)) return (await import('./ready-made.ts')).makeDeck(id);
  const records = await readDeckRecords(id);
  return records && deckOfRecords(records);
}

export async function resolveOwnDecks(): Promise<Deck[]> {
  return (await Promise.all(decks.all.map(({ id }) => resolveDeck(id)))).filter((deck) => !!deck);
}
