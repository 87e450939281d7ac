import { expect, test } from 'vitest';
import { PAUSE } from '../game.ts';
import { nextStep } from '../next-step.ts';
import { AGAIN, CLOSE } from '../calling/paces.ts';
import { rules } from './rules.ts';
import { BARY, type Table } from './table.ts';
import { attempt, onTime, rigged, shout } from './testing.ts';

const paused = (table: Table, after: number): Table => attempt(table, 'table', PAUSE, after)!;

test.each([
  ['fast', 2500],
  ['normal', 4000],
  ['relaxed', 6000],
])('a %s call that was paused late comes back for its whole %i ms, at no cost', (pace, time) => {
  const stopped = paused(rigged(['proton'], ['red up'], pace), time - 300);
  expect(rules.due(stopped)).toEqual({ at: 800 + time - 300, action: AGAIN });
  const back = onTime(stopped);
  expect(rules.due(back)).toEqual({ at: back.since + time, action: CLOSE });
  expect(attempt(back, 'table', AGAIN, 1)).toBeNull();
  for (const wait of [0, time - 1])
    expect(shout(back, 0, wait).hands[0]).toMatchObject({ mistakes: 0, claimTimes: [time] });
});

test('a bot that was about to shout starts afresh, and so does a head start', () => {
  const seats = [{ helped: true }, { bot: { level: 'perfect' as const } }, {}];
  const table = rigged(['proton', 'neutron', 'lambda'], ['red up'], 'normal', seats);
  const wait = (from: Table): number => nextStep(rules, from, seats, () => 0.5)!.at - from.since;
  const back = onTime(paused(table, wait(table) - 10));
  expect([wait(table), wait(back)]).toEqual([2100, 2100]);
  expect(attempt(back, 2, BARY, 1499)).toBeNull();
});

test('a false call still shuts its seat out', () => {
  const back = onTime(paused(shout(rigged(['proton'], ['red strange']), 0), 2000));
  expect(attempt(back, 0, BARY, 1000)).toBeNull();
});

test('in steps of the first release, a paused call runs out as it did then', () => {
  const stopped = paused(rigged(['proton'], ['red up']), 3700);
  expect(attempt(stopped, 'table', CLOSE, 3999)).toBeNull();
  expect(attempt(stopped, 'table', CLOSE, 4000)).toMatchObject({ call: null, hands: [{ mistakes: 1 }] });
});
