import { describe, expect, test } from 'vitest';
import { rules as bear } from '../../bear-in-mind/rules.ts';
import type { Bot, Level } from '../../game.ts';
import { mean, range } from '../../lists.ts';
import { rules as pairs } from '../../pairs/rules.ts';
import { after, botMover, inOrder, playOut, setupOf } from '../../testing.ts';
import { SPANS } from './forgetting.ts';

describe.each([
  { name: 'Pairs', rules: pairs, sizes: ['8', '12', '18'] },
  { name: 'Bear in Mind', rules: bear, sizes: ['small', 'full'] },
])('the match bot in $name', ({ rules, sizes }) => {
  /** Ten games of mixed sizes, alone and in company, by a person who plays as this level does. */
  const gamesOf = (level: Level, person = 0) =>
    range(10).map((game) => {
      const seats = game % 3 === 0 ? 1 : 2;
      const movers = [botMover(rules, { level: 'medium' }), botMover(rules, { level })].slice(-seats);
      const setup = setupOf(sizes[game % sizes.length]!, seats, { deal: `P${person}D${game}` });
      return { state: playOut(rules, setup, movers), seat: seats - 1 };
    });

  test.each(['easy', 'medium', 'hard'] as const)('finds the memory of %s from ten games, on average', (level) => {
    const ratio = mean(range(10).map((person) => rules.fit([gamesOf(level, person)])!))! / SPANS[level];
    expect(ratio).toBeGreaterThan(0.8);
    expect(ratio).toBeLessThan(1.2);
  });

  test('goes beyond hard for a person who forgets nothing', () => {
    const flawless = range(10).map((game) => {
      const setup = setupOf(sizes.at(-1)!, 1, { deal: `D${game}` });
      return { state: playOut(rules, setup, [botMover(rules, { level: 'match', skill: 1000 })]), seat: 0 };
    });
    expect(rules.fit([flawless])).toBeGreaterThan(2 * SPANS.hard);
  });

  test('fits the weakest person at the table', () => {
    expect(rules.fit([gamesOf('hard'), gamesOf('easy')])).toBe(rules.fit([gamesOf('easy')]));
  });

  test('starts as easy, and stays so while anybody has no results', () => {
    for (const people of [[], [[]], [gamesOf('hard'), []]]) expect(rules.fit(people)).toBeUndefined();
    const game = (bot: Bot) => playOut(rules, setupOf(sizes[0]!), [botMover(rules, bot)]);
    expect(game({ level: 'match' })).toEqual(game({ level: 'easy' }));
  });

  test('never throws a game: it plays as the fixed level with its memory does, whatever the score', () => {
    const game = (bot: Bot) =>
      playOut(rules, setupOf(sizes.at(-1)!, 2), [botMover(rules, bot), botMover(rules, { level: 'easy' })]);
    expect(game({ level: 'match', skill: SPANS.hard })).toEqual(game({ level: 'hard' }));
  });
});

test('a game in which a person never moved says nothing of them', () => {
  const state = after(pairs, inOrder(pairs, setupOf('3', 2)), 0, 1, 2, 3, 4, 5);
  expect(pairs.fit([[{ state, seat: 1 }]])).toBeCloseTo(SPANS.easy, 1);
});

test('one small game of pure luck does not make the bot stronger than hard', () => {
  const state = after(pairs, inOrder(pairs, setupOf('3')), 0, 1, 2, 3, 4, 5);
  expect(pairs.fit([[{ state, seat: 0 }]])).toBeLessThan(SPANS.hard);
});
