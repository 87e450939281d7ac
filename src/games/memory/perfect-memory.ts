import type { Action, Setup } from '../game.ts';
import { planAlone } from './bots/careful-play.ts';
import { know } from './bots/knowledge.ts';
import type { MemoryRules } from './rules.ts';
import type { Table } from './table.ts';
import type { MemoryView } from './view.ts';

/** Takes every chance, and otherwise turns the first card that it has not seen. */
function pickWithPerfectMemory(view: MemoryView): number {
  return planAlone(know(view, view.shown))[0]!;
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
