import { cardsOf } from '../decks/cards.ts';
import { pickApart } from '../decks/dealing.ts';
import { shuffled } from '../games/random.ts';
import type { Cards } from '../storage/formats.ts';
import { standingOf } from './course.ts';
import { openCardsGame } from './from-games.ts';
import type { Studies } from './read.ts';

const MOST_PAIRS = 12;

/** Pairs with the entries that were recalled on this day, of the deck that has most. Nothing if they fill no table. */
export function gameOfDay(
  { learning, courses }: Studies,
  day: number,
  seed: string,
): { size: string; cards: Cards } | undefined {
  const offers = courses.flatMap((course) => {
    const { deck } = course;
    const studied = deck.entries.filter((entry) => standingOf(learning, course, entry).memory?.grade?.day === day);
    const entries = pickApart({ ...deck, entries: shuffled(studied, seed) }, MOST_PAIRS);
    const size = openCardsGame.sizes.findLast((pairs) => Number(pairs) <= entries.length);
    return size ? [{ size, cards: cardsOf(deck, entries.slice(0, Number(size))) }] : [];
  });
  return offers.sort((one, other) => Number(other.size) - Number(one.size))[0];
}
