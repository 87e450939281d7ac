import { cardsGone } from '../recall.ts';
import type { Table } from '../table.ts';

/** A move whose first card had a twin that had been seen: a test of the memory of one place. */
export interface Trial {
  move: number;
  seat: number;
  /** The twin seen last, and how many cards were shown between then and this move. */
  card: number;
  age: number;
  found: boolean;
  /** The chance of finding a twin by turning any card at all. */
  guess: number;
}

export function trialsOf({ groups, moves }: Pick<Table, 'groups' | 'moves'>): Trial[] {
  /** The seen cards in play, the one seen last at the end, each with when that was. */
  const seen = new Map<number, number>();
  let shown = 0;
  let inPlay = [...groups.keys()];
  return moves.flatMap((played, move) => {
    const { seat, cards } = played;
    const isAlike = (card: number): boolean => card !== cards[0] && groups[card] === groups[cards[0]!];
    const twin = [...seen].findLast(([card]) => isAlike(card));
    const guess = inPlay.filter(isAlike).length / (inPlay.length - 1);
    const trials = twin
      ? [{ move, seat, card: twin[0], age: shown - 1 - twin[1], found: isAlike(cards[1]!), guess }]
      : [];
    for (const card of cards) {
      seen.delete(card);
      seen.set(card, shown++);
    }
    const gone = cardsGone(played);
    for (const card of gone) seen.delete(card);
    inPlay = inPlay.filter((card) => !gone.includes(card));
    return trials;
  });
}

/** The share of these trials that were slips; nought if there are none. */
export function slipRate(trials: readonly Trial[]): number {
  return trials.filter(({ found }) => !found).length / (trials.length || 1);
}
