import type { Knowledge, Plan } from './knowledge.ts';

/** Whether one more card, turned blind, is worth more than the open ones are now. */
function blindRiskPays({ group, open, unknown }: Knowledge, points: readonly number[]): boolean {
  return ((group!.left - open) / unknown.length) * points[open + 1]! > points[open]!;
}

/** Plays as most people do: the best match that it remembers, and otherwise a card that it does not. */
export function planSimply(knowledge: Knowledge, points: readonly number[]): Plan {
  const { groups, group, unknown, mayTake } = knowledge;
  if (!group) {
    const most = groups.reduce((best, other) => (other.cards.length > best.cards.length ? other : best));
    return most.cards.length > 1 ? most.cards : unknown;
  }
  if (group.cards.length) return group.cards;
  return mayTake && !blindRiskPays(knowledge, points) ? null : unknown;
}
