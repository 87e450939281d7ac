import { plural, t } from '@lingui/core/macro';
import type { Company, GameEvent } from '../kit.ts';
import { memoryEvents } from '../memory/events.ts';
import type { MemoryView } from '../memory/view.ts';
import { appearance } from './Board.tsx';
import { POINTS } from './decks.ts';

export function events(before: MemoryView, after: MemoryView, company: Company): GameEvent[] {
  const found = memoryEvents(before, after, company, appearance);
  const { name, bot } = company.seats[before.turn]!;
  const ended = after.moves[before.moves.length];
  if (ended?.end === 'obstacle') found.push({ sound: 'obstacle', announce: t`An obstacle ends the turn.` });
  if (after.phase === 'choose' && !bot) {
    const points = POINTS[after.open.length]!;
    found.push({ announce: t`Take ${plural(points, { one: '# point', other: '# points' })}, or risk one more card?` });
  }
  if (before.phase === 'choose' && !ended) {
    found.push({ announce: t`${name} risks one more card.` });
    if (!bot) found.push({ announce: t`Turn one more card.` });
  }
  return found;
}
