import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS, PAUSE, type Setup, type Step } from '../game.ts';
import { nextStep } from '../next-step.ts';
import { luckFrom } from '../random.ts';
import { readSteps, replay, writeSteps } from '../steps.ts';
import { CALL_TIMES, NEXT } from '../calling/paces.ts';
import { type Quark, QUARKS } from './quarks.ts';
import { rules } from './rules.ts';
import { BARY, BINGO, type Table } from './table.ts';
import { playOut, setupOf } from './testing.ts';

const seat = fc.oneof(
  fc.record({ helped: fc.boolean() }),
  fc.record({ bot: fc.record({ level: fc.constantFrom(...LEVELS) }) }),
);

const setups = fc
  .tuple(
    fc.constantFrom(...Object.keys(CALL_TIMES)),
    fc.array(seat, { maxLength: 5 }),
    fc.stringMatching(/^[A-Z0-9]{1,8}$/),
  )
  .map(([pace, others, deal]) => setupOf(pace, [{}, ...others], deal));

/** Presses at random, most of them false calls or ignored. */
const presses = fc.array(
  fc.record({ wait: fc.nat(3000), seat: fc.nat(5), action: fc.constantFrom(BARY, BARY, BARY, BINGO, NEXT, PAUSE) }),
  { maxLength: 200, size: 'max' },
);
type Presses = typeof presses extends fc.Arbitrary<infer Value> ? Value : never;

/** Plays the presses, then plays sensibly to the end. Returns each step with the table after it. */
function playWildly(setup: Setup, wild: Presses): [Step, Table][] {
  const record: [Step, Table][] = [];
  let table = rules.deal(setup);
  let now = 0;
  const take = (due: Step): void => {
    now = Math.max(now, due.at);
    const step = { ...due, at: now };
    const next = rules.play(table, step);
    if (next) record.push([step, (table = next)]);
  };
  for (const { wait, seat, action } of wild) {
    const at = now + wait;
    for (let due; (due = nextStep(rules, table, setup.seats, luckFrom(setup.deal))) && due.at <= at;) {
      expect(rules.play(table, due)).not.toBeNull();
      take(due);
    }
    take({ at, by: action === NEXT || action === PAUSE ? 'table' : seat, action });
  }
  playOut(table, { takes: 1200, misses: 0.25 }, (after, step) => record.push([step, after]), now);
  return record;
}

const sorted = (quarks: readonly Quark[]): string =>
  quarks
    .map(({ colour, flavour }) => colour + flavour)
    .sort()
    .join();

test('there are always the same 72 quarks, and each card holds only what fits it', () => {
  fc.assert(
    fc.property(setups, presses, (setup, wild) => {
      for (const [, { bag, call, hands }] of playWildly(setup, wild)) {
        const quarks = [
          ...bag.inside,
          ...bag.aside,
          ...(call ? [call.quark] : []),
          ...hands.flatMap(({ held }) => held),
        ];
        expect(sorted(quarks)).toBe(sorted(QUARKS));
        for (const { held, baryon } of hands) {
          expect(new Set(held.map(({ colour }) => colour)).size).toBe(held.length);
          expect(new Set(held.map(({ slot }) => slot)).size).toBe(held.length);
          expect(held.every(({ slot, flavour }) => baryon.flavours[slot] === flavour)).toBe(true);
        }
      }
    }),
    { numRuns: 60 },
  );
});

test('every game with one to six seats can be finished, whatever was pressed before', () => {
  fc.assert(
    fc.property(setups, presses, (setup, wild) => {
      const [, table] = playWildly(setup, wild).at(-1)!;
      expect(new Set(table.hands.map(({ baryon }) => baryon.id)).size).toBe(setup.seats.length);
      expect(rules.outcome(table)!.filter(({ won }) => won)).toHaveLength(1);
    }),
    { numRuns: 200 },
  );
});

test('a game is restored from its stored steps at any point', () => {
  fc.assert(
    fc.property(setups, presses, fc.nat(), (setup, wild, cut) => {
      const record = playWildly(setup, wild);
      const saved = record.slice(0, 1 + (cut % record.length));
      const stored = writeSteps(saved.map(([step]) => step));
      expect(replay(rules, setup, readSteps(stored))).toEqual(saved.at(-1)![1]);
    }),
  );
});
