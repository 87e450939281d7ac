import type { Move, Table } from './table.ts';

export interface MarkedMove extends Move {
  /** Null: no chance arose, and nothing was matched. */
  mark: 'used' | 'slip' | 'lucky' | null;
  /** The cards that made the move's first chance, with the move in which each was last seen. */
  known: { card: number; seenIn: number }[];
}

interface Chance {
  cards: number[];
  used: boolean;
}

/** The cards that leave the table with this move. */
export function cardsGone({ cards, end }: Move): number[] {
  return { match: cards, obstacle: cards.slice(-1), miss: [] }[end];
}

function firstChance({ cards }: Move, groups: number[], inPlay: number[], seen: Map<number, number>): Chance | null {
  const alikeTo = (card: number): number[] => inPlay.filter((other) => groups[other] === groups[card]);
  const openAlike = (count: number): boolean =>
    cards.length >= count && cards.slice(0, count).every((card) => groups[card] === groups[cards[0]!]);

  const certain = inPlay.filter((card) => alikeTo(card).length >= 2 && alikeTo(card).every((twin) => seen.has(twin)));
  if (certain.length) return { cards: certain, used: certain.includes(cards[0]!) && openAlike(2) };

  for (let open = 1; open < cards.length && openAlike(open); open++) {
    const twins = alikeTo(cards[0]!).filter((card) => seen.has(card) && !cards.slice(0, open).includes(card));
    if (twins.length) return { cards: twins, used: openAlike(open + 1) };
  }
  return null;
}

/** Marks each move by its first chance: the moment when the cards shown so far made a match certain. */
export function markMoves({ groups, moves }: Pick<Table, 'groups' | 'moves'>): MarkedMove[] {
  let inPlay = groups.map((_, card) => card);
  const seen = new Map<number, number>();
  return moves.map((move, index) => {
    const chance = firstChance(move, groups, inPlay, seen);
    const known = chance?.cards.map((card) => ({ card, seenIn: seen.get(card)! })) ?? [];
    for (const card of move.cards) seen.set(card, index);
    const gone = cardsGone(move);
    inPlay = inPlay.filter((card) => !gone.includes(card));
    if (chance) return { ...move, known, mark: chance.used ? 'used' : 'slip' };
    return { ...move, known, mark: move.end === 'match' ? 'lucky' : null };
  });
}

export function countRecall(moves: readonly MarkedMove[]): { used: number; chances: number } {
  const used = moves.filter(({ mark }) => mark === 'used').length;
  return { used, chances: used + moves.filter(({ mark }) => mark === 'slip').length };
}
