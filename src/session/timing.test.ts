import { describe, expect, test } from 'vitest';
import { rules as bingo } from '../games/baryon-bingo/rules.ts';
import { UNTIL_TAP } from '../games/game.ts';
import { rules as pairs } from '../games/pairs/rules.ts';
import { MOST_STEPS, readSteps } from '../games/steps.ts';
import { momentSave } from './deal.ts';
import { matchAfter } from './match.ts';
import { paceOf, progressAt } from './pace.ts';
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

  test('stands still in a game that was paused, through a reload, until Resume', () => {
    const before = seated(pairs, dealt({ seats: [{}, BOT], first: 1 }));
    before.time.pass(1300);
    before.session.pause();
    const { session, time, stored } = seated(pairs, before.stored.saves.at(-1));
    time.pass(HOUR);
    expect([session.isPaused.value, stepsOf(session).length]).toEqual([true, 1]);
    session.resume();
    expect(seated(pairs, stored.saves.at(-1)).session.isPaused.value).toBe(false);
    time.pass(1300);
    expect(stepsOf(session)).toHaveLength(2);
  });

  test('is asked only once it has thought about the latest view, while taps and holds go on', async () => {
    const thoughts = [];
    const consult = () => new Promise((done) => thoughts.push(done));
    const { session, time } = seated({ ...pairs, consult }, dealt({ seats: [{}, BOT] }));
    const afterThought = async (done) => {
      done();
      await new Promise(setImmediate);
      time.pass(5000);
      return stepsOf(session).map(([, by]) => by);
    };
    expect(thoughts).toHaveLength(1);
    turn(session, a1, b1);
    time.pass(1200);
    expect(await afterThought(thoughts[0])).toEqual([0, 0, 'table']);
    expect(await afterThought(thoughts.at(-1))).toEqual([0, 0, 'table', 1]);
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

test('an interrupted Bingo call is made again within Resume, for its whole time', () => {
  const { session, time } = seated(bingo, dealt({ size: 'normal' }));
  time.pass(4500);
  const { quark } = session.view.value.call;
  session.pause();
  let heard = 0;
  session.onStep = () => heard++;
  session.resume();
  expect(heard).toBe(1);
  time.pass(3999);
  expect(session.view.value.call.quark).toEqual(quark);
});

test('a pace is the time of each match', () => {
  const { session, time } = seated(pairs, dealt());
  for (const [first, second] of twins) {
    turn(session, first);
    time.pass(2000);
    turn(session, second);
  }
  const pace = paceOf(pairs, session.save);
  expect(pace).toEqual([2000, 4000, 6000]);
  expect([1999, 2000, HOUR].map((elapsed) => progressAt(pace, elapsed))).toEqual([0, 1, 3]);
});

test('a match counts each win, shared ones too, and is not kept alone or as a team', () => {
  const { setup } = dealt({ seats: [{}, BOT] });
  const first = matchAfter({ setup }, [{ won: true }, { won: false }]);
  expect(matchAfter({ setup, match: first }, [{ won: true }, { won: true }])).toEqual({ games: 2, wins: [2, 1] });
  expect(matchAfter(dealt(), [{ won: true }])).toBeUndefined();
  expect(matchAfter(dealt({ seats: [{}, {}], team: true }), [{ won: true }, { won: true }])).toBeUndefined();
});

test('a game that reaches the most steps that a save may hold stays paused, and still opens', () => {
  const endless = { ...pairs, play: (state, { by }) => (by === 0 ? state : null) };
  const { session } = seated(endless, {
    ...dealt(),
    steps: Array(MOST_STEPS - 1)
      .fill('1:0:0')
      .join(' '),
  });
  expect(turn(session, 0, 0)).toEqual([true, false]);
  session.resume();
  expect(session.isPaused.value).toBe(true);
  expect(seated(endless, session.save).session.isFull).toBe(true);
});

test('a moment goes on from its step, at its time, as practice', () => {
  const before = seated(pairs, { ...dealt(), players: ['ada'] });
  turn(before.session, a1);
  before.time.pass(3000);
  turn(before.session, a2, b1);
  const moment = momentSave(pairs, before.session.save, 2);
  const { session } = seated(pairs, moment);
  expect(moment).toMatchObject({ practice: [true], progress: [1, 3], purpose: { kind: 'moment', from: 2 } });
  expect([session.seconds.value, session.view.value.open]).toEqual([3, []]);
});

describe('a sound that is playing', () => {
  test('makes a miss’s hold wait, but never shortens it', () => {
    for (const [length, hiddenAt] of [
      [2500.4, 2501],
      [300, 1200],
    ]) {
      const { session, time } = seated(pairs, dealt());
      turn(session, a1, b1);
      session.holdBack(length);
      time.pass(HOUR);
      expect(stepsOf(session).at(-1)).toEqual([hiddenAt, 'table']);
    }
  });

  test('makes a bot wait', () => {
    const { session, time } = seated(pairs, dealt({ seats: [{}, BOT] }));
    turn(session, a1, b1);
    time.pass(1200);
    session.holdBack(4000);
    time.pass(4000);
    expect(stepsOf(session).slice(2)).toEqual([
      [1200, 'table'],
      [5200, 1],
    ]);
  });

  test('keeps no person waiting, and is forgotten once they have moved', () => {
    const { session, time } = seated(pairs, dealt());
    turn(session, a1);
    session.holdBack(4000);
    turn(session, b1);
    time.pass(HOUR);
    expect(stepsOf(session).at(-1)).toEqual([1200, 'table']);
  });
});
