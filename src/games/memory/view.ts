import type { Move, Table } from './table.ts';

export interface CardView {
  place: 'down' | 'open' | 'won' | 'out';
  /** Null while the card is face down. */
  group: number | null;
  owner: number | null;
}

export interface Showing {
  card: number;
  group: number;
}

export interface MemoryView {
  size: string;
  cards: CardView[];
  /** How many cards each group began with, and how many are still in play. Common knowledge. */
  groups: { size: number; left: number }[];
  /** Every card turned so far, oldest first, again each time that it was turned. */
  shown: Showing[];
  open: number[];
  phase: Table['phase'];
  turn: number;
  points: number[];
  moves: Move[];
  since: number;
  hold: number;
  /** The stars that a game alone has left; null with company. */
  stars: number | null;
}

function viewCard(table: Table, card: number): CardView {
  const owner = table.owners[card] ?? null;
  const group = table.groups[card]!;
  if (owner === 'out') return { place: 'out', group, owner: null };
  if (owner !== null) return { place: 'won', group, owner };
  if (table.open.includes(card) || table.phase === 'over') return { place: 'open', group, owner };
  return { place: 'down', group: null, owner };
}

export function viewTable(table: Table, stars: number | null): MemoryView {
  const { open, phase, turn, points, moves, since, setup } = table;
  const groups: MemoryView['groups'] = [];
  table.groups.forEach((group, card) => {
    const counts = (groups[group] ??= { size: 0, left: 0 });
    counts.size++;
    if (table.owners[card] === null) counts.left++;
  });
  const turned: number[] = [];
  for (const { cards } of moves) for (const card of cards) turned.push(card);
  if (phase !== 'hold') turned.push(...open);
  return {
    size: setup.size,
    cards: table.groups.map((_, card) => viewCard(table, card)),
    groups,
    shown: turned.map((card) => ({ card, group: table.groups[card]! })),
    open,
    phase,
    turn,
    points,
    moves,
    since,
    hold: setup.hold,
    stars,
  };
}

/** The face-down cards that have been seen and are alike to the open ones. */
export function seenTwins({ cards, open, shown, phase }: MemoryView): number[] {
  if (phase !== 'pick' || !open.length) return [];
  const { group } = cards[open[0]!]!;
  const twins = shown.filter((seen) => seen.group === group && cards[seen.card]!.place === 'down');
  return [...new Set(twins.map(({ card }) => card))];
}
