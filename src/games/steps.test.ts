import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rules as bear } from './bear-in-mind/rules.ts';
import type { Step } from './game.ts';
import { rules as pairs } from './pairs/rules.ts';
import { BadSteps, MOST_STEPS, readSteps, replay, TooManySteps, writeSteps } from './steps.ts';
import { botMover, playOut, setupOf } from './testing.ts';

const anySteps = fc
  .array(
    fc.record({
      wait: fc.nat(),
      by: fc.constantFrom<Step['by']>(0, 1, 5, 'table'),
      action: fc.oneof(
        fc.integer(),
        fc.string({ unit: 'binary' }),
        fc.constantFrom<Step['action']>('ask-2-7', 'askQueen', 1000, '1000', 0.5, 'a b:c'),
      ),
    }),
  )
  .map((waits) => {
    let at = 0;
    return waits.map(({ wait, by, action }): Step => ({ at: (at += wait), by, action }));
  });

describe('stored steps', () => {
  test('golden: the written form never changes', () => {
    const steps: Step[] = [
      { at: 0, by: 0, action: 12 },
      { at: 700, by: 0, action: 3 },
      { at: 1900, by: 'table', action: 'hide' },
    ];
    expect(writeSteps(steps)).toBe('0:0:12 700:0:3 1200:t:hide');
  });

  test('read back as they were written', () => {
    fc.assert(fc.property(anySteps, (steps) => void expect(readSteps(writeSteps(steps))).toEqual(steps)));
  });

  test.each(['', '1:0', '-1:0:3', '1.5:0:3', '1:x:3', '1:0:%', '1:0:3:4', '1:0:%5B%5D', '12345678901:0:3'])(
    'name the step that cannot be read: "%s"',
    (word) => expect(() => readSteps(`0:0:1 ${word}`)).toThrow(new BadSteps('Step 2 cannot be read')),
  );

  test('have a limit', () => {
    const pauses = (count: number): string => Array(count).fill('0:t:pause').join(' ');
    expect(readSteps(pauses(MOST_STEPS))).toHaveLength(MOST_STEPS);
    expect(() => readSteps(pauses(MOST_STEPS + 1))).toThrow(TooManySteps);
  });

  test('name the step that is against the rules', () => {
    expect(() => replay(pairs, setupOf('8'), readSteps('0:0:1 5:0:1'))).toThrow('Step 2 is against the rules');
  });
});

describe.each([
  { name: 'Pairs', rules: pairs, size: '6' },
  { name: 'Bear in Mind', rules: bear, size: 'small' },
])('fuzzing the steps of $name', ({ rules, size }) => {
  test.each([1, 2])('with %i seats, any text gives a table or BadSteps', (seats) => {
    const setup = setupOf(size, seats);
    const steps: Step[] = [];
    const movers = setup.seats.map(() => botMover(rules, { level: 'medium' }));
    playOut(rules, setup, movers, (_, step) => steps.push(step));
    const good = writeSteps(steps);

    const scrap = fc.oneof(fc.string({ unit: fc.constantFrom(...'0123456789:t -'), maxLength: 4 }), fc.string());
    const damaged = fc
      .tuple(fc.nat(good.length), fc.nat(12), scrap)
      .map(([at, cut, added]) => good.slice(0, at) + added + good.slice(at + cut));
    const cutOffAndContinued = fc
      .tuple(fc.nat(steps.length), anySteps)
      .map(([kept, more]) => `${writeSteps(steps.slice(0, kept))} ${writeSteps(more.slice(0, 2))}`.trim());

    fc.assert(
      fc.property(fc.oneof(damaged, cutOffAndContinued, fc.string({ unit: 'binary' })), (text) => {
        try {
          const table = replay(rules, setup, readSteps(text));
          rules.outcome(table);
          rules.bot(rules.view(table), table.turn, { level: 'perfect' }, () => 0);
        } catch (error) {
          if (!(error instanceof BadSteps)) throw error;
        }
      }),
      { numRuns: 1000 },
    );
  });
});
