import type { Action, Setup } from '../game.ts';
import type { MemoryRules } from './rules.ts';
import type { Table } from './table.ts';
import { type MemoryView, seenTwins } from './view.ts';

/** Takes every chance, and otherwise turns the first card that it has not seen. */
export function pickWithPerfectMemory(view: MemoryView): number {
  const seen = new Map(view.shown.map(({ card, group }) => [card, group]));
  const faceDown = view.cards.flatMap(({ place }, card) => (place === 'down' ? [card] : []));
  const isCertain = (card: number): boolean => {
    const group = seen.get(card);
    if (group === undefined) return false;
    const { left } = view.groups[group]!;
    return left >= 2 && faceDown.filter((other) => seen.get(other) === group).length === left;
  };
  const chance = view.open.length ? seenTwins(view)[0] : faceDown.find(isCertain);
  return chance ?? faceDown.find((card) => !seen.has(card)) ?? faceDown[0]!;
}

/** Plays a deal alone with a perfect memory. `choice` is its answer whenever the game offers one. */
export function playWithPerfectMemory(rules: MemoryRules, setup: Setup, choice: Action = ''): Table {
  let table = rules.deal({ ...setup, seats: [{}], first: 0, hold: 1 });
  while (table.phase !== 'over') {
    const due = rules.due(table);
    const action = due?.action ?? (table.phase === 'choose' ? choice : pickWithPerfectMemory(rules.view(table)));
    table = rules.play(table, { at: due?.at ?? table.since, by: due ? 'table' : 0, action })!;
  }
  return table;
}
