import { wordDecks } from '../storage/word-decks.ts';
import { type EntryDeck, isReadyMade } from './entry.ts';

/** A word deck or a ready-made one. */
export async function loadDeck(id: string): Promise<EntryDeck | undefined> {
  if (isReadyMade(id)) return (await import('./ready-made.ts')).makeDeck(id);
  await wordDecks.ready();
  return wordDecks.get(id);
}
