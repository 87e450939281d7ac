import { type Move, pointsBySeat, type Table } from './table.ts';

export interface CardView {
  /** `up`: face up in a game of open cards, and not picked. */
  place: 'down' | 'up' | 'open' | 'won' | 'out';
  /** Both are null while the card is face down. */
  group: number | null;
  side: 0 | 1 | null;
  owner: number | null;
}

export interface Showing {
  card: number;
  group: number;
}

export interface MemoryView {
  size: string;
  /** Whether all cards lie face up. */
  isOpen: boolean;
  isTeam: boolean;
  cards: CardView[];
  /** How many cards each group began with, and how many are still in play. Common knowledge. */
  groups: { size: number; left: number }[];
  /** Every card turned so far, oldest first, again each time that it was turned. */
  shown: Showing[];
  open: number[];
  phase: Table['phase'];
  turn: number;
  /** By seat. In a team, every seat has the team's. */
  points: number[];
  moves: Move[];
  since: number;
  hold: number;
  /** The stars that a player alone or a team has left; null among rivals. */
  stars: number | null;
}

function viewCard(table: Table, card: number): CardView {
  const owner = table.owners[card] ?? null;
  const face = { group: table.groups[card]!, side: table.sides[card]! };
  if (owner === 'out') return { place: 'out', ...face, owner: null };
  if (owner !== null) return { place: 'won', ...face, owner };
  if (table.open.includes(card) || table.phase === 'over') return { place: 'open', ...face, owner };
  if (table.setup.open) return { place: 'up', ...face, owner };
  return { place: 'down', group: null, side: null, owner };
}

export function viewTable(table: Table, stars: number | null): MemoryView {
  const { open, phase, turn, moves, since, setup } = table;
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
    isOpen: !!setup.open,
    isTeam: !!setup.team,
    cards: table.groups.map((_, card) => viewCard(table, card)),
    groups,
    shown: turned.map((card) => ({ card, group: table.groups[card]! })),
    open,
    phase,
    turn,
    points: pointsBySeat(table),
    moves,
    since,
    hold: setup.hold,
    stars,
  };
}

/** The cards that have been seen, or lie face up, and are alike to the open ones. */
export function seenTwins({ cards, open, shown, phase }: MemoryView): number[] {
  if (phase !== 'pick' || !open.length) return [];
  const { group } = cards[open[0]!]!;
  const twins = shown.filter((seen) => seen.group === group && cards[seen.card]!.place === 'down');
  const faceUp = cards.flatMap((other, card) => (other.place === 'up' && other.group === group ? card : []));
  return [...new Set(twins.map(({ card }) => card)), ...faceUp];
}
