import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RISK, TAKE } from '../bear-in-mind/decks.ts';
import { rules as bear } from '../bear-in-mind/rules.ts';
import { type Action, LEVELS, MOST_SEATS, type Setup, type Step, UNTIL_TAP } from '../game.ts';
import { range, sum } from '../lists.ts';
import { nextStep } from '../next-step.ts';
import { rules as pairs } from '../pairs/rules.ts';
import { luckFrom, shuffled } from '../random.ts';
import { readSteps, replay, writeSteps } from '../steps.ts';
import { setupOf } from '../testing.ts';
import type { MemoryRules } from './rules.ts';
import { HIDE, type Table } from './table.ts';

/** A whole game of taps at any moment on anything: `tables[n]` is the table after the first n steps. */
function playAtRandom(rules: MemoryRules, setup: Setup): { tables: Table[]; steps: Step[] } {
  const luck = luckFrom(setup.deal);
  const tables = [rules.deal(setup)];
  const steps: Step[] = [];
  const actions: Action[] = [...range(tables[0]!.groups.length), HIDE, HIDE, HIDE, HIDE, TAKE, RISK];
  for (let tap = 0, at = 0; tables.at(-1)!.phase !== 'over'; tap++) {
    if (tap > 100_000) throw new Error('The game does not end');
    const table = tables.at(-1)!;
    const action = actions[Math.floor(luck(tap) * actions.length)]!;
    at += Math.floor(luck(`wait/${tap}`) * 600);
    const step: Step = { at, by: action === HIDE ? 'table' : table.turn, action };
    const next = rules.play(table, step);
    if (!next) continue;
    tables.push(next);
    steps.push(step);
  }
  return { tables, steps };
}

describe.each([
  { name: 'Pairs', rules: pairs, sizes: ['3', '6', '8', '12', '18'], worth: [0, 0, 1] },
  { name: 'Bear in Mind', rules: bear, sizes: ['small', 'full'], worth: [0, 0, 2, 5, 10] },
])('random play of $name', ({ rules, sizes, worth }) => {
  const anySetup = fc
    .record({
      size: fc.constantFrom(...sizes),
      seats: fc.oneof(fc.constantFrom(1, 2), fc.integer({ min: 1, max: MOST_SEATS })),
      first: fc.nat(),
      deal: fc.nat().map(String),
      hold: fc.constantFrom(800, 1200, 2500, UNTIL_TAP),
    })
    .map(({ size, seats, first, deal, hold }) => setupOf(size, seats, { deal, hold, first: first % seats }));
  const runs = { numRuns: 40 };

  test('every game ends, cards are conserved and keep their places, and scores equal what was taken', () => {
    const holds = (setup: Setup) => {
      const { tables } = playAtRandom(rules, setup);
      const { groups } = tables[0]!;
      const taken = setup.seats.map(() => 0);
      for (const [index, table] of tables.slice(1).entries()) {
        const before = tables[index]!;
        const left = range(groups.length).filter((card) => table.owners[card] !== before.owners[card]);
        const won = left.filter((card) => table.owners[card] === before.turn);
        const out = left.filter((card) => table.owners[card] === 'out');
        const inPlayAlike = (card: number) => groups.filter((g, c) => g === groups[card] && before.owners[c] === null);
        taken[before.turn]! += worth[won.length]!;
        const facts = {
          inPlace: table.groups.join() === groups.join() && table.owners.length === groups.length,
          leftOnce: left.every((card) => before.owners[card] === null) && won.length + out.length === left.length,
          wonAlike: won.length !== 1 && won.every((card) => groups[card] === groups[won[0]!]),
          outAlone: out.every((card) => inPlayAlike(card).length === 1),
          openInPlay: table.open.every((card) => table.owners[card] === null),
          scored: table.points.join() === taken.join(),
        };
        for (const [fact, isTrue] of Object.entries(facts)) if (!isTrue) throw new Error(`${fact} at step ${index}`);
      }
      const over = tables.at(-1)!;
      const scores = rules.outcome(over)!;
      expect(rules.view(over).cards.filter(({ place }) => place === 'down')).toEqual([]);
      expect(scores.map(({ points }) => points)).toEqual(taken);
      expect(scores.map(({ won }) => won)).toEqual(taken.map((points) => points === Math.max(...taken)));
      expect(sum(scores.map(({ moves }) => moves!))).toBe(over.moves.length);
    };
    fc.assert(fc.property(anySetup, holds), runs);
  });

  test('a game restored at any step goes on identically, bots included', () => {
    const holds = (setup: Setup, anywhere: number) => {
      const { tables, steps } = playAtRandom(rules, setup);
      const cut = anywhere % tables.length;
      const stored = JSON.parse(JSON.stringify({ setup, steps: writeSteps(steps.slice(0, cut)) }));
      const restored = replay(rules, stored.setup, readSteps(stored.steps));
      expect(restored).toEqual(tables[cut]);
      for (const level of LEVELS) {
        const seats = setup.seats.map(() => ({ bot: { level } }));
        const next = (table: Table) => nextStep(rules, table, seats, luckFrom('BOTS'));
        expect(next(restored)).toEqual(next(tables[cut]!));
      }
      expect(steps.slice(cut).reduce((table, step) => rules.play(table, step)!, restored)).toEqual(tables.at(-1));
    };
    fc.assert(fc.property(anySetup, fc.nat(), holds), runs);
  });

  test("exchanging unseen cards never changes the view or any bot's move", () => {
    let exchanges = 0;
    const holds = (setup: Setup) => {
      for (const table of playAtRandom(rules, setup).tables.slice(0, -1)) {
        const seen = [...table.moves.flatMap(({ cards }) => cards), ...table.open];
        const unseen = range(table.groups.length).filter((card) => !seen.includes(card));
        if (unseen.length < 2) break;
        const others = shuffled(unseen, String(exchanges++));
        const exchange = (list) => list.map((own, card) => list[others[unseen.indexOf(card)]!] ?? own);
        const [groups, sides] = [exchange(table.groups), exchange(table.sides)];
        // The deal code would give the cards away too, so it must not reach the view either.
        const exchanged = { ...table, groups, sides, setup: { ...setup, deal: 'OTHER' } };
        expect(JSON.stringify(rules.view(exchanged))).toBe(JSON.stringify(rules.view(table)));
        const moves = (of: Table) =>
          LEVELS.map((level) => rules.bot(rules.view(of), of.turn, { level, skill: 20 }, luckFrom('BOTS')));
        expect(moves(exchanged)).toEqual(moves(table));
      }
    };
    fc.assert(fc.property(anySetup, holds), { numRuns: 20 });
    expect(exchanges).toBeGreaterThan(500);
  });
});
