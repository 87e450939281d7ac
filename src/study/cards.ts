import { cardsOf } from '../decks/cards.ts';
import { countGroups } from '../decks/dealing.ts';
import type { Deck } from '../decks/deck.ts';
import { resolveDeck } from '../decks/resolve.ts';
import type { Cards } from '../storage/formats.ts';
import { chooseEntries } from './choose.ts';
import { type Learning, noLearning } from './learning.ts';
import { readLearning, today } from './read.ts';

export const learningOf = async (player?: string): Promise<Learning> => (player ? readLearning(player) : noLearning());

export function cardsToStudy(learning: Learning, deck: Deck, count: number): Cards {
  return cardsOf(deck, chooseEntries(learning, deck, today(), count));
}

/** The next game of Study. Nothing if the deck is gone, or can no longer fill the table. */
export async function studyCards(deckId: string, player: string, count: number): Promise<Cards | undefined> {
  const [deck, learning] = await Promise.all([resolveDeck(deckId), readLearning(player)]);
  return deck && countGroups(deck) >= count ? cardsToStudy(learning, deck, count) : undefined;
}
