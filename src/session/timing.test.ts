import { describe, expect, test } from 'vitest';
import { rules as bingo } from '../games/baryon-bingo/rules.ts';
import { UNTIL_TAP } from '../games/game.ts';
import { rules as pairs } from '../games/pairs/rules.ts';
import { readSteps } from '../games/steps.ts';
import { seated } from './testing.ts';

const HOUR = 3_600_000;
const BOT = { bot: { level: 'easy' } };

const dealt = (setup) => ({
  id: 'game',
  setup: { size: '3', deal: 'ASH', seats: [{}], first: 0, hold: 1200, ...setup },
  steps: '',
  clock: 0,
});
const { groups } = pairs.deal(dealt().setup);
const twins = [0, 1, 2].map((group) => [groups.indexOf(group), groups.lastIndexOf(group)]);
const [[a1, a2], [b1]] = twins;

const turn = (session, ...cards) => cards.map((card) => session.act(0, card));
const stepsOf = (session) => readSteps(session.save.steps).map(({ at, by }) => [at, by]);

describe('the clock', () => {
  test('starts with the first card, shows whole seconds and stops at the end', () => {
    const { session, time, stored } = seated(pairs, dealt());
    time.pass(HOUR);
    turn(session, a1);
    time.pass(1999);
    expect(session.seconds.value).toBe(1);
    time.pass(1);
    expect(session.seconds.value).toBe(2);
    turn(session, ...twins.flat().slice(1));
    time.pass(HOUR);
    session.interrupt();
    expect([session.seconds.value, time.pending.size]).toEqual([2, 0]);
    expect(stored.scores).toMatchObject([[{ time: 2000 }]]);
  });

  test.each([
    ['interrupt', 'carryOn'],
    ['pause', 'resume'],
  ])('and a hold stand still from %s to %s', (stop, start) => {
    const { session, time } = seated(pairs, dealt());
    turn(session, a1, b1);
    time.pass(500);
    session[stop]();
    time.pass(HOUR);
    session[start]();
    time.pass(699);
    expect(session.view.value.open).toHaveLength(2);
    time.pass(1);
    expect(session.view.value.open).toHaveLength(0);
    expect(session.now()).toBe(1200);
  });

  test('waits for a tap on coming back, unless a card is open', () => {
    const secondsAfterReload = (...cards) => {
      const before = seated(pairs, dealt());
      turn(before.session, ...cards);
      before.time.pass(4000);
      before.session.interrupt();
      const { session, time } = seated(pairs, before.stored.saves.at(-1));
      time.pass(3000);
      return session.seconds.value;
    };
    expect([secondsAfterReload(a1), secondsAfterReload(a1, a2)]).toEqual([7, 4]);
  });
});

test('a hold until a tap never ends by itself', () => {
  const { session, time } = seated(pairs, dealt({ hold: UNTIL_TAP }));
  turn(session, a1, b1);
  time.pass(HOUR);
  expect(session.view.value.open).toHaveLength(2);
});

test('a pause refuses taps, and outlasts being hidden and shown', () => {
  const { session, time } = seated(pairs, dealt());
  turn(session, a1);
  session.pause();
  session.interrupt();
  session.carryOn();
  time.pass(HOUR);
  expect([turn(session, a2), session.now()]).toEqual([[false], 0]);
});

test('every step is stored, the first as a first sight, and an unchanged game is not', () => {
  const { session, stored } = seated(pairs, dealt());
  session.interrupt();
  turn(session, a1, a1, a2);
  session.interrupt();
  expect(stored.saves.map(({ steps }) => steps)).toEqual([`0:0:${a1}`, `0:0:${a1} 0:0:${a2}`]);
  expect(stored.firstSights).toBe(1);
});

test('a closed session cancels what was pending, and stores nothing more', () => {
  const { session, time, stored } = seated(pairs, dealt());
  turn(session, a1, b1);
  session.close();
  session.interrupt();
  session.carryOn();
  expect([time.pending.size, turn(session, a2), stored.saves.length]).toEqual([0, [false], 2]);
});

describe('a bot', () => {
  test('that starts sets the clock going, takes its time, and cannot be played for', () => {
    const { session, time } = seated(pairs, dealt({ seats: [{}, BOT], first: 1 }));
    expect(session.act(1, a1)).toBe(false);
    time.pass(899);
    expect(stepsOf(session)).toEqual([]);
    time.pass(401);
    expect(stepsOf(session)).toEqual([[expect.any(Number), 1]]);
    expect(time.pending.size).toBe(1);
  });

  test('thinks in slices, none of them within a tap', () => {
    let slices = 0;
    const { session, time } = seated({ ...pairs, think: () => ++slices > 3 }, dealt({ seats: [{}, BOT] }));
    turn(session, a1, b1);
    expect(slices).toBe(0);
    time.pass(0);
    expect(slices).toBe(4);
  });
});

test('Bingo calls by itself, and comes back paused', () => {
  const before = seated(bingo, dealt({ size: 'normal' }));
  before.time.pass(6000);
  expect(stepsOf(before.session).map(([at]) => at)).toEqual([800, 4800, 5600]);
  const { session, time } = seated(bingo, before.session.save);
  time.pass(HOUR);
  expect([session.isPaused.value, session.now()]).toEqual([true, 5600]);
});
