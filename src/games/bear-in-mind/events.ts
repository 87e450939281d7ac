import type { Company, GameEvent } from '../kit.ts';
import { memoryEvents } from '../memory/events.ts';
import type { MemoryView } from '../memory/view.ts';
import { appearance } from './Board.tsx';
import { POINTS } from './decks.ts';
import { t } from './texts/play.ts';

export function events(before: MemoryView, after: MemoryView, company: Company): GameEvent[] {
  const found = memoryEvents(before, after, company, appearance);
  const { name, bot } = company.seats[before.turn]!;
  const ended = after.moves[before.moves.length];
  if (ended?.end === 'obstacle') found.push({ sound: 'obstacle', announce: t.hitObstacle });
  if (after.phase === 'choose' && !bot) found.push({ announce: t.choose(POINTS[after.open.length]!) });
  if (before.phase === 'choose' && !ended) found.push({ announce: t.risks(name) });
  return found;
}
