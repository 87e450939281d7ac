import { pickApart } from '../decks/dealing.ts';
import type { Deck } from '../decks/deck.ts';
import type { Entry } from '../storage/formats.ts';
import { type Learning, memoryOf } from './learning.ts';

/** The entries for a game of Study on this day. */
export function chooseEntries(learning: Learning, deck: Deck, today: number, count: number): Entry[] {
  const fresh = deck.entries.filter((entry) => !memoryOf(learning, deck, entry));
  const met = deck.entries
    .flatMap((entry) => {
      const memory = memoryOf(learning, deck, entry);
      return memory ? [{ entry, ...memory }] : [];
    })
    .sort((one, other) => one.due - other.due);
  const wanted = new Set([
    ...pickApart({ ...deck, entries: fresh }, Math.ceil(count / 4)),
    ...met.filter(({ due }) => due <= today).map(({ entry }) => entry),
    ...fresh,
    ...met.filter(({ graded }) => graded !== today).map(({ entry }) => entry),
    ...met.map(({ entry }) => entry),
  ]);
  return pickApart({ ...deck, entries: [...wanted] }, count);
}
