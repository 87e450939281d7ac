import type { MemoryView, Showing } from '../view.ts';

export interface KnownGroup {
  /** How many of the group are in play. One is an obstacle. */
  left: number;
  /** Its face-down cards that the bot remembers. */
  cards: number[];
}

/** The table as one bot has it in mind. */
export interface Knowledge {
  groups: KnownGroup[];
  /** The face-down cards that the bot does not remember. */
  unknown: number[];
  /** The group of the open cards, and how many they are. */
  group: KnownGroup | undefined;
  open: number;
  /** Whether this move has shown a card that the bot did not remember. */
  hasLearnt: boolean;
  mayTake: boolean;
}

/** The cards of which the bot will turn any one, or null to take the open ones. */
export type Plan = number[] | null;

/** What was shown before the move under way. */
export function shownBefore({ shown, open }: MemoryView): Showing[] {
  return shown.slice(0, shown.length - open.length);
}

export function know(view: MemoryView, remembered: readonly Showing[]): Knowledge {
  const groupOf: (number | undefined)[] = view.cards.map(() => undefined);
  for (const { card, group } of remembered) groupOf[card] = group;
  const groups = view.groups.map(({ left }): KnownGroup => ({ left, cards: [] }));
  const unknown: number[] = [];
  view.cards.forEach(({ place }, card) => {
    const group = groupOf[card];
    if (place === 'down') (group === undefined ? unknown : groups[group]!.cards).push(card);
  });
  return {
    groups,
    unknown,
    group: view.open.length ? groups[view.cards[view.open[0]!]!.group!] : undefined,
    open: view.open.length,
    hasLearnt: view.open.some((card) => groupOf[card] === undefined),
    mayTake: view.phase === 'choose',
  };
}

/** Remembered cards of other groups: turning one is a miss that shows nobody anything new. */
export function decoys({ groups, group }: Knowledge): number[] {
  return groups.filter((other) => other !== group && other.left > 1).flatMap(({ cards }) => cards);
}

export function knownObstacles({ groups }: Knowledge): number[] {
  return groups.filter(({ left }) => left === 1).flatMap(({ cards }) => cards);
}
