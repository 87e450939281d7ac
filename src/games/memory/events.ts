import type { Company, GameEvent } from '../kit.ts';
import type { Appearance } from './MemoryBoard.tsx';
import { t } from './texts/table.ts';
import type { MemoryView } from './view.ts';

/** What both memory games sound and say: a card turned, a match, a miss and the turn passing. */
export function memoryEvents(
  before: MemoryView,
  after: MemoryView,
  company: Company,
  appearance: Appearance,
): GameEvent[] {
  const events: GameEvent[] = [];
  const mover = company.seats[before.turn]!;
  for (const { card } of after.shown.slice(before.shown.length)) {
    const label = t.card(card + 1, appearance(after, card, company).shows);
    events.push({ sound: 'flip', announce: mover.bot ? t.turned(mover.name, label) : `${label}.` });
  }
  const end = after.moves[before.moves.length]?.end;
  if (end === 'match') events.push({ sound: 'match', announce: t.matched(mover.name, after.points[before.turn]!) });
  if (end === 'miss') events.push({ sound: 'miss', announce: t.missed });
  if (after.turn !== before.turn) events.push({ announce: t.turnOf(company.seats[after.turn]!.name) });
  return events;
}

export function cardKeys(): [string, string][] {
  return [
    ['← ↑ → ↓', t.arrowKeys],
    [t.enterOrSpace, t.turnKey],
  ];
}
