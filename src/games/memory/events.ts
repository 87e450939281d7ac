import { plural, t } from '@lingui/core/macro';
import type { Company, GameEvent } from '../kit.ts';
import { faceShown, speechOnTurning } from './faces.tsx';
import { type Appearance, cardName } from './looks.tsx';
import type { MemoryView } from './view.ts';

const botTurns = (name: string, card: string): string => t`${name} turns: ${card}.`;
const turnOf = (name: string): string => t`${name}’s turn.`;

function matchText(name: string, points: number, isTeam: boolean): string {
  return isTeam
    ? t`A match! The team has ${plural(points, { one: '# point', other: '# points' })}.`
    : t`A match! ${name} has ${plural(points, { one: '# point', other: '# points' })}.`;
}

/** What both memory games sound and say: a card turned, a match, a miss and the turn passing. */
export function memoryEvents(
  before: MemoryView,
  after: MemoryView,
  company: Company,
  appearance: Appearance,
): GameEvent[] {
  const mover = company.seats[before.turn]!;
  const events = after.shown.slice(before.shown.length).map(({ card }): GameEvent => {
    const label = cardName(card, appearance(after, card, company).shows);
    const announce = mover.bot ? botTurns(mover.name, label) : `${label}.`;
    return { sound: 'flip', announce, ...speechOnTurning(faceShown(company.faces, after, card)) };
  });
  const end = after.moves[before.moves.length]?.end;
  if (end === 'match') {
    events.push({ sound: 'match', announce: matchText(mover.name, after.points[before.turn]!, after.isTeam) });
  }
  if (end === 'miss') events.push({ sound: 'miss', announce: t`No match.` });
  if (after.turn !== before.turn && after.phase !== 'over') {
    events.push({ announce: turnOf(company.seats[after.turn]!.name) });
  }
  return events;
}

export function cardKeys(): [string, string][] {
  return [
    ['← ↑ → ↓', t`Move over the cards`],
    [t`Enter, Space`, t`Turn a card`],
  ];
}
