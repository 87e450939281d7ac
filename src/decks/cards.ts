import { shuffled } from '../games/random.ts';
import { type BuiltInDeck, DECKS } from '../pictures/decks.ts';
import type { Play } from '../storage/formats.ts';
import { decks } from '../storage/shelves.ts';
import { type EntryDeck, PHOTO } from './entry.ts';

/** What a game keeps of the deck that it was dealt from. */
export type Cards = Pick<Play, 'faces' | 'entries' | 'deck'>;

const builtInDeck = (id: string): readonly string[] =>
  DECKS[Object.hasOwn(DECKS, id) ? (id as BuiltInDeck) : 'animals'];

/** The faces of a deal, by the names that saves store. A deck of too few photos is filled up from a built-in one. */
export function dealFaces(deckId: string, count: number, deal: string): string[] {
  const own = decks.get(deckId);
  const seed = `faces/${deal}`;
  const photos = shuffled(own?.photos ?? [], seed).map((id) => PHOTO + id);
  const faces = [...photos, ...shuffled(builtInDeck(own?.filler ?? deckId), seed)].slice(0, count);
  // Groups differ in size, and the photos must not always be the small ones.
  return own ? shuffled(faces, seed) : faces;
}

const isPictureDeck = (id: string): boolean => Object.hasOwn(DECKS, id) || !!decks.get(id);

async function loadEntryDeck(id: string): Promise<EntryDeck | undefined> {
  return isPictureDeck(id) ? undefined : (await import('./load.ts')).loadDeck(id);
}

/** A deck that is gone, or too small for this table, gives way to the animals. */
export async function dealCards(deckId: string, count: number, deal: string): Promise<Cards> {
  const deck = count ? await loadEntryDeck(deckId) : undefined;
  const entries = deck && (await import('./dealing.ts')).dealEntries(deck, count, deal);
  if (deck && entries?.length === count) return { faces: [], entries, deck: { id: deck.id, name: deck.name } };
  return { faces: dealFaces(deckId, count, deal) };
}

/** How many groups the deck can fill. A picture deck fills any table. */
export async function mostGroups(deckId: string): Promise<number> {
  const deck = await loadEntryDeck(deckId);
  return deck ? (await import('./dealing.ts')).countGroups(deck) : Infinity;
}

/** A game with a picture deck stores no deck, but its faces tell. */
export function deckIdOf({ faces, deck }: Cards): string {
  const ofPhotos = decks.all.find(({ photos }) => photos.some((id) => faces.includes(PHOTO + id)));
  return (deck ?? ofPhotos)?.id ?? Object.keys(DECKS).find((id) => builtInDeck(id).includes(faces[0]!)) ?? 'animals';
}
