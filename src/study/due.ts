import { resolveDeck } from '../decks/resolve.ts';
import { countDue, studiedDecks } from './learning.ts';
import { readLearning, today } from './read.ts';

export interface DueDeck {
  id: string;
  name: string;
  due: number;
}

/** The decks in which the player has something due, the one with most first. */
export async function loadDue(player: string): Promise<DueDeck[]> {
  const learning = await readLearning(player);
  const decks = await Promise.all(studiedDecks(learning).map(resolveDeck));
  return decks
    .flatMap((deck) => (deck ? [{ id: deck.id, name: deck.name, due: countDue(learning, deck, today()) }] : []))
    .filter(({ due }) => due)
    .sort((one, other) => other.due - one.due);
}
