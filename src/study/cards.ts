import type { Cards } from '../decks/cards.ts';
import { countGroups } from '../decks/dealing.ts';
import type { EntryDeck } from '../decks/entry.ts';
import { loadDeck } from '../decks/load.ts';
import { chooseEntries } from './choose.ts';
import { type Learning, noLearning } from './learning.ts';
import { readLearning, today } from './read.ts';

export const learningOf = async (player?: string): Promise<Learning> => (player ? readLearning(player) : noLearning());

export function cardsToStudy(learning: Learning, deck: EntryDeck, count: number): Cards {
  return { faces: [], entries: chooseEntries(learning, deck, today(), count), deck: { id: deck.id, name: deck.name } };
}

/** The next game of Study. Nothing if the deck is gone, or can no longer fill the table. */
export async function studyCards(deckId: string, player: string, count: number): Promise<Cards | undefined> {
  const [deck, learning] = await Promise.all([loadDeck(deckId), readLearning(player)]);
  return deck && countGroups(deck) >= count ? cardsToStudy(learning, deck, count) : undefined;
}
