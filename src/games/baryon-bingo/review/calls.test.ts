import { expect, test } from 'vitest';
import type { Step } from '../../game.ts';
import { range } from '../../lists.ts';
import { luckFrom } from '../../random.ts';
import { readSteps } from '../../steps.ts';
import { rules } from '../rules.ts';
import { LEARNER, playOut, setupOf } from '../testing.ts';
import { isMistake, reviewCalls } from './calls.ts';

test('each call tells who could use it, who was first and by how much, and each mistake', () => {
  const setup = setupOf('normal', [{}, {}], 'DEAL');
  // The cards are uub and udb.
  const steps = [
    '800:t:call 700:1:bary 40:0:bary',
    '1460:t:call 900:1:bary 3100:t:close',
    '800:t:call 4000:t:close 800:t:call 4000:t:close',
    '800:t:call 4000:t:close',
    '800:t:call 500:t:pause 0:t:again 300:0:bary',
  ].join(' ');
  const calls = reviewCalls(setup, readSteps(steps), () => 0.5);
  expect(calls.map(({ answers }) => answers)).toMatchObject([
    [
      { seat: 1, was: 'first', after: 700 },
      { seat: 0, was: 'beaten', by: 40 },
    ],
    [{ seat: 1, was: 'false-call', falseCall: { why: 'no-slot', returned: { colour: 'red', flavour: 'up' } } }],
    [],
    [],
    [
      { seat: 0, was: 'missed' },
      { seat: 1, was: 'missed' },
    ],
    [
      { seat: 0, was: 'first', after: null },
      { seat: 1, was: 'beaten', by: null },
    ],
  ]);
});

test('the review of any game adds up to its score, and knows when a beaten bot would have pressed', () => {
  let margins = 0;
  for (const game of range(40)) {
    const setup = setupOf('normal', [{}, { bot: { level: 'easy' } }, { bot: { level: 'perfect' } }], `GAME${game}`);
    const steps: Step[] = [];
    const end = playOut(rules.deal(setup), LEARNER, (_, step) => steps.push(step));
    const calls = reviewCalls(setup, steps, luckFrom(setup.deal));
    expect(calls).toHaveLength(end.calls);
    end.hands.forEach(({ mistakes, claimTimes }, seat) => {
      const own = calls.flatMap(({ answers }) => answers).filter((answer) => answer.seat === seat);
      expect(own.filter(isMistake)).toHaveLength(mistakes);
      expect(own.flatMap((answer) => (answer.was === 'first' ? [answer.after] : []))).toEqual(claimTimes);
    });
    for (const { answers } of calls) {
      const first = answers.find((answer) => answer.was === 'first');
      const easy = answers.filter((answer) => answer.was === 'beaten').find(({ seat }) => seat === 1);
      if (!easy?.by) continue;
      margins++;
      // The easy bot takes three quarters of the call, give or take 30%.
      expect(Math.abs(first!.after! + easy.by - 3000)).toBeLessThanOrEqual(900);
    }
  }
  expect(margins).toBeGreaterThan(10);
});
