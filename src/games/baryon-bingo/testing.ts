import type { Action, Actor, Bot, SeatSetup, Setup, Step } from '../game.ts';
import { nextStep } from '../next-step.ts';
import { luckFrom } from '../random.ts';
import { baryonById, type BaryonId } from './baryons.ts';
import { canClaim, emptyHand } from './hand.ts';
import { NEXT } from '../calling/paces.ts';
import type { Colour, Flavour } from './quarks.ts';
import { rules } from './rules.ts';
import { BARY, BINGO, heldBack, type Table } from './table.ts';

/** Ways to set up and play Baryon Bingo, for the tests and the tournament. */

export function setupOf(size: string, seats: SeatSetup[], deal = 'TEST'): Setup {
  return { size, deal, seats, first: 0, hold: 1200 };
}

export type CallWords = `${Colour} ${Flavour}`;

/** A table with these cards and these calls to come, the first of which is open. */
export function rigged(cards: BaryonId[], calls: CallWords[], size = 'normal', seats?: SeatSetup[]): Table {
  const table = rules.deal(setupOf(size, seats ?? cards.map(() => ({}))));
  const inside = calls.map((words) => {
    const [colour, flavour] = words.split(' ') as [Colour, Flavour];
    return { colour, flavour };
  });
  return onTime({ ...table, hands: cards.map(baryonById).map(emptyHand), bag: { ...table.bag, inside } });
}

/** One action, `wait` after the call began or ended. Null if the rules refuse it. */
export function attempt(table: Table, by: Actor, action: Action, wait: number): Table | null {
  return rules.play(table, { at: table.since + wait, by, action });
}

export function shout(table: Table, seat: number, wait = 1000): Table {
  const next = attempt(table, seat, BARY, wait);
  if (!next) throw new Error(`The rules ignore seat ${seat} after ${wait} ms`);
  return next;
}

/** Plays the table's own next step. */
export function onTime(table: Table): Table {
  return rules.play(table, { ...rules.due(table)!, by: 'table' })!;
}

export function nextCall(table: Table): Table {
  return onTime(table.call ? onTime(table) : table);
}

/** A person who never calls falsely. */
export interface Person {
  takes: number;
  misses: number;
}

const NEXT_QUARK_AFTER = 5000;
const dealOf = ({ bag }: Table): string => bag.seed.split('/').at(-1)!;

function personsStep(table: Table, seat: number, { takes, misses }: Person): Step | null {
  const { call, since } = table;
  if (table.phase === 'complete') return table.claimer === seat ? { at: since + 800, by: seat, action: BINGO } : null;
  if (!call) return null;
  const notices = luckFrom(`${dealOf(table)}/person/${seat}`)(table.calls) >= misses;
  if (notices && canClaim(table.hands[seat]!, call.quark)) {
    return { at: since + Math.max(takes, heldBack(table, seat)), by: seat, action: BARY };
  }
  return call.closesAt === null ? { at: since + NEXT_QUARK_AFTER, by: 'table', action: NEXT } : null;
}

/** Plays to the end, with the set-up's bots and a `person` in every other seat. `watch` sees each step and its result. */
export function playOut(start: Table, person: Person, watch?: (table: Table, step: Step) => void, now = 0): Table {
  const [{ seats }, deal] = [start.setup, dealOf(start)];
  let table = start;
  while (table.phase !== 'over') {
    if (table.calls > 5000) throw new Error(`Deal ${deal} does not end`);
    const earliest = [
      nextStep(rules, table, seats, luckFrom(deal)),
      ...seats.map(({ bot }, seat) => (bot ? null : personsStep(table, seat, person))),
    ]
      .filter((step) => step !== null)
      .reduce((first, step) => (step.at < first.at ? step : first));
    const step = { ...earliest, at: (now = Math.max(now, earliest.at)) };
    const next = rules.play(table, step);
    if (!next) throw new Error(`The rules refuse ${step.action} in deal ${deal}`);
    table = next;
    watch?.(table, step);
  }
  return table;
}

/** Takes 2.5 s, and misses one usable quark in four. */
export const LEARNER: Person = { takes: 2500, misses: 0.25 };

/** The share of seeded games at normal pace that the first of two players wins. */
export function winShare(first: Person | Bot, second: Bot, games: number): number {
  const seats = ['level' in first ? { bot: first } : {}, { bot: second }];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const table = rules.deal(setupOf('normal', seats, `DUEL${game}`));
    if (playOut(table, 'level' in first ? LEARNER : first).claimer === 0) wins++;
  }
  return wins / games;
}
