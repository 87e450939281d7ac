import { expect, test } from 'vitest';
import type { Bot, Level } from '../game.ts';
import { mean, range } from '../lists.ts';
import { luckFrom } from '../random.ts';
import { rules } from './rules.ts';
import { BINGO, type Table } from './table.ts';
import { LEARNER, nextCall, rigged, shout, winShare } from './testing.ts';

const TRIES = 1000;

/** How long the bot in the first seat takes, in those of many tries in which it shouts. */
function reactions(table: Table, bot: Bot): number[] {
  return range(TRIES).flatMap((index) => {
    const due = rules.bot(rules.view(table), 0, bot, luckFrom(`try ${index}`));
    return due ? [due.at - table.since] : [];
  });
}

const usable = (pace = 'normal'): Table => rigged(['proton'], ['red up'], pace);

test.each<[Level, number]>([
  ['easy', 0.75],
  ['medium', 0.55],
  ['hard', 0.35],
  ['perfect', 0.15],
])('%s reacts in about %f of the call time', (level, share) => {
  for (const [pace, time] of Object.entries({ relaxed: 6000, normal: 4000, fast: 2500, manual: 4000 })) {
    const times = reactions(usable(pace), { level });
    expect(mean(times)! / time).toBeCloseTo(share, 1);
    expect(Math.min(...times)).toBeGreaterThanOrEqual(250);
    expect(Math.max(...times)).toBeLessThan(time);
    expect(new Set(times).size).toBeGreaterThan(50);
  }
});

test('weaker bots miss more quarks and make more false calls', () => {
  const shouts = (table: Table): number[] =>
    (['easy', 'medium', 'hard', 'perfect'] as const).map((level) => reactions(table, { level }).length);
  const claims = shouts(usable());
  const falseCalls = shouts(rigged(['proton'], ['red strange']));
  for (const weaker of range(3)) {
    expect(claims[weaker]).toBeLessThan(claims[weaker + 1]!);
    expect(falseCalls[weaker]).toBeGreaterThan(falseCalls[weaker + 1]!);
  }
  expect([claims[3], falseCalls[3]]).toEqual([TRIES, 0]);
});

test('a bot waits 1.5 s more on a quark that a helped seat can use', () => {
  const bot: Bot = { level: 'perfect' };
  const table = rigged(['proton', 'neutron'], ['red up'], 'normal', [{ bot }, { helped: true }]);
  expect(reactions(table, bot)).toEqual(reactions(usable(), bot).map((time) => time + 1500));
});

test('a bot shouts Baryon Bingo! 1 s after its last claim', () => {
  const start = rigged(['proton', 'neutron'], ['red up', 'green up', 'blue down']);
  const table = shout(nextCall(shout(nextCall(shout(start, 0)), 0)), 0);
  const moves = [0, 1].map((seat) => rules.bot(rules.view(table), seat, { level: 'easy' }, luckFrom('')));
  expect(moves).toEqual([{ at: table.since + 1000, action: BINGO }, null]);
});

test("match starts as easy, and then takes the slowest person's time", () => {
  const claimedIn = (time: number) => ({ state: shout(usable(), 0, time), seat: 0 });
  expect(rules.fit([[claimedIn(900)], [claimedIn(1000), claimedIn(2000)]])).toBe(1500);
  expect(rules.fit([[claimedIn(900)], []])).toBeUndefined();
  expect(reactions(usable(), { level: 'match' })).toEqual(reactions(usable(), { level: 'easy' }));
  expect(mean(reactions(usable(), { level: 'match', skill: 1500 }))).toBeCloseTo(1500, -2);
  expect(mean(reactions(usable('fast'), { level: 'match', skill: 9000 }))).toBeLessThan(2500);
});

test('a player who takes 2.5 s and misses one quark in four beats easy in at least 60% of games', () => {
  expect(winShare(LEARNER, { level: 'easy' }, 500)).toBeGreaterThanOrEqual(0.6);
});
