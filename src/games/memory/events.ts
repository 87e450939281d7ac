import { plural, t } from '@lingui/core/macro';
import type { Company, GameEvent } from '../kit.ts';
import type { Appearance } from './MemoryBoard.tsx';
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
    const label = t`Card ${{ number: card + 1 }}, ${{ shows: appearance(after, card, company).shows }}`;
    events.push({
      sound: 'flip',
      announce: mover.bot ? t`${{ name: mover.name }} turns: ${{ card: label }}.` : `${label}.`,
    });
  }
  const end = after.moves[before.moves.length]?.end;
  if (end === 'match')
    events.push({
      sound: 'match',
      announce: t`A match! ${{ name: mover.name }} has ${plural({ points: after.points[before.turn]! }, { one: '# point', other: '# points' })}.`,
    });
  if (end === 'miss') events.push({ sound: 'miss', announce: t`No match.` });
  if (after.turn !== before.turn) events.push({ announce: t`${{ name: company.seats[after.turn]!.name }}’s turn.` });
  return events;
}

export function cardKeys(): [string, string][] {
  return [
    ['← ↑ → ↓', t`Move over the cards`],
    [t`Enter, Space`, t`Turn a card`],
  ];
}
