import { plural } from '@lingui/core/macro';
import { PHOTO } from './entry.ts';
import { loadDeck } from './load.ts';
import { type BuiltInDeck, DECKS } from '../pictures/decks.ts';
import { deckName } from '../pictures/names.ts';
import type { Deck, Entry } from '../storage/formats.ts';
import { decks } from '../storage/shelves.ts';

/** A deck of any kind, held as a game holds it: a picture deck has `faces`, and any other `entries`. */
export interface AnyDeck {
  id: string;
  name: string;
  faces: string[];
  entries?: Entry[];
  keepsCase?: boolean;
}

export function builtInDecks(): AnyDeck[] {
  return (Object.keys(DECKS) as BuiltInDeck[]).map((id) => ({ id, name: deckName(id), faces: [...DECKS[id]] }));
}

export function ofPhotos({ id, name, photos }: Deck): AnyDeck {
  return { id, name, faces: photos.map((photo) => PHOTO + photo) };
}

export async function loadAnyDeck(id: string): Promise<AnyDeck | undefined> {
  const ofPictures = [...builtInDecks(), ...decks.all.map(ofPhotos)].find((deck) => deck.id === id);
  if (ofPictures) return ofPictures;
  const deck = await loadDeck(id);
  return deck && { ...deck, faces: [] };
}

export function countText({ faces, entries }: Pick<AnyDeck, 'faces' | 'entries'>): string {
  const pairs = (entries ?? faces).length;
  return plural(pairs, { one: '# pair', other: '# pairs' });
}
