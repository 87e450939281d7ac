import type { Action, Actor, Bot, Luck, Setup, Step } from './game.ts';
import { range } from './lists.ts';
import type { MemoryRules } from './memory/rules.ts';
import { HIDE, type Table } from './memory/table.ts';
import type { MemoryView } from './memory/view.ts';
import { luckFrom } from './random.ts';

/** Ways to set up and play the memory games, for the tests and the tournament. */

export const HOLD = 1200;

export function setupOf(size: string, seats = 1, rest: Partial<Setup> = {}): Setup {
  return { size, deal: 'TEST', seats: range(seats).map(() => ({})), first: 0, hold: HOLD, ...rest };
}

/** A table whose cards lie in the order of their groups, so that a test can name them. */
export function inOrder(rules: MemoryRules, setup: Setup): Table {
  const table = rules.deal(setup);
  const order = range(table.groups.length).sort((a, b) => table.groups[a]! - table.groups[b]!);
  return { ...table, groups: order.map((card) => table.groups[card]!), sides: order.map((card) => table.sides[card]!) };
}

/** One action, `wait` after the one before it. Null if the rules refuse it. */
export function attempt(rules: MemoryRules, table: Table, action: Action, wait = 100, by?: Actor): Table | null {
  return rules.play(table, { at: table.since + wait, by: by ?? (action === HIDE ? 'table' : table.turn), action });
}

/** Plays actions that must all be allowed. A hold runs its whole length before the next action. */
export function after(rules: MemoryRules, start: Table, ...actions: Action[]): Table {
  return actions.reduce((table: Table, action) => {
    const ready = table.phase === 'hold' && action !== HIDE ? after(rules, table, HIDE) : table;
    const next = attempt(rules, ready, action, action === HIDE ? ready.setup.hold || HOLD : 100);
    if (!next) throw new Error(`The rules refuse ${action}`);
    return next;
  }, start);
}

export type Mover = (view: MemoryView, luck: Luck) => Action;

export function botMover(rules: MemoryRules, bot: Bot): Mover {
  return (view, luck) => rules.bot(view, view.turn, bot, luck)!.action;
}

/** Plays a whole game, with one mover for each seat. `watch` sees each step and the table before it. */
export function playOut(
  rules: MemoryRules,
  setup: Setup,
  movers: readonly Mover[],
  watch?: (table: Table, step: Step) => void,
): Table {
  const lucks = movers.map((_, seat) => luckFrom(`${setup.deal}/${seat}`));
  let table = rules.deal(setup);
  for (let steps = 0; table.phase !== 'over'; steps++) {
    if (steps > 20_000) throw new Error(`Deal ${setup.deal} does not end`);
    const { turn, since } = table;
    const step: Step =
      table.phase === 'hold'
        ? { at: since + (setup.hold || HOLD), by: 'table', action: HIDE }
        : { at: since + 500, by: turn, action: movers[turn]!(rules.view(table), lucks[turn]!) };
    watch?.(table, step);
    const next = rules.play(table, step);
    if (!next) throw new Error(`The rules refuse ${step.action} in deal ${setup.deal}`);
    table = next;
  }
  return table;
}
