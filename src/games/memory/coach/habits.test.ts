import { describe, expect, test } from 'vitest';
import { POINTS, RISK } from '../../bear-in-mind/decks.ts';
import { rules as bear } from '../../bear-in-mind/rules.ts';
import type { Setup } from '../../game.ts';
import { range } from '../../lists.ts';
import { POINTS as PAIR_POINTS } from '../../pairs/bot.ts';
import { rules as pairs } from '../../pairs/rules.ts';
import { botMover, type Mover, setupOf } from '../../testing.ts';
import { know } from '../bots/knowledge.ts';
import { planSimply } from '../bots/simple-play.ts';
import { gridFor, layOut } from '../grid.ts';
import type { MemoryRules } from '../rules.ts';
import { findHabit } from './habits.ts';
import { priceGame } from './prices.ts';
import { advisedMover, askHere, playPlainly, recorded } from './testing.ts';

const pointsOf = (rules: MemoryRules) => (rules === bear ? POINTS : PAIR_POINTS);

/** Seat 0's habit. `pace` stretches or shrinks the game's times. */
async function coached(rules: MemoryRules, setup: Setup, movers: Mover[], { pace = 1, isUpright = false } = {}) {
  const { table, steps } = recorded(rules, setup, movers);
  const prices = (await priceGame(table, pointsOf(rules), askHere))!;
  const layout = layOut(gridFor(table.groups.length), table.groups.length, isUpright);
  const paced = steps.map((step) => ({ ...step, at: step.at * pace }));
  return { table, prices, habit: findHabit({ table, steps: paced, prices, layout, isOwn: (seat) => seat === 0 }) };
}

const deals = (count: number, size: string, seats = 1) =>
  range(count).map((game) => setupOf(size, seats, { deal: `D${game}`, first: game % seats }));

test('a player who always takes early is told so, with the cost', async () => {
  const takesEarly: Mover = (view) => (view.phase === 'choose' ? 'take' : playPlainly(view));
  for (const setup of deals(10, 'small')) {
    const { table, habit, prices } = await coached(bear, setup, [takesEarly]);
    expect(table.points).toEqual([14]);
    expect(habit).toMatchObject({ kind: 'takes early', givenUp: 12, cost: expect.toSatisfy((cost) => cost > 8) });
    expect(prices.choices.map(({ move }) => move)).toContain(habit!.move);
  }
});

test('a player who always risks against a rival is told so', async () => {
  const risks: Mover = (view) => (view.phase === 'choose' ? RISK : playPlainly(view));
  const games = await Promise.all(deals(10, 'small', 2).map((setup) => coached(bear, setup, [risks, playPlainly])));
  expect(games.filter(({ habit }) => habit?.kind === 'risks').length).toBeGreaterThan(5);
});

describe.each([
  { rules: pairs, size: '18' },
  { rules: bear, size: 'small' },
])('on size $size', ({ rules, size }) => {
  test.each([1, 2, 3])("the perfect bot's games with %i at the table lose nothing and get no tip", async (seats) => {
    const movers = [advisedMover(pointsOf(rules)), ...Array(seats - 1).fill(botMover(rules, { level: 'hard' }))];
    for (const setup of deals(5, size, seats)) {
      const { prices, habit } = await coached(rules, setup, movers, { pace: 0.1 });
      expect(prices.moves.filter(({ seat, cost }) => seat === 0 && cost > 1e-6)).toEqual([]);
      expect(habit).toBeUndefined();
    }
  });
});

test('a player who begins with known cards is told so', async () => {
  const knownFirst: Mover = (view) => {
    const { groups, open } = know(view, view.shown);
    const known = groups.toSorted((one, other) => other.cards.length - one.cards.length)[0]!.cards;
    return open || !known.length ? playPlainly(view) : known[0]!;
  };
  for (const setup of deals(3, '12'))
    expect((await coached(pairs, setup, [knownFirst])).habit?.kind).toBe('starts known');
});

test('a player who forgets one side is told which, as the table lies', async () => {
  // Forgets the first twelve cards: the top half of a wide table, which is the left half of an upright one.
  const forgetsTop: Mover = (view, luck) => {
    const remembered = view.shown.filter(({ card }) => card >= 12);
    const cards = planSimply(know(view, remembered), PAIR_POINTS)!;
    return cards[Math.floor(luck(view.shown.length) * cards.length)]!;
  };
  for (const [isUpright, side] of [
    [false, 'top'],
    [true, 'left'],
  ] as const) {
    const games = await Promise.all(deals(6, '12').map((setup) => coached(pairs, setup, [forgetsTop], { isUpright })));
    expect(games.filter(({ habit }) => habit?.side === side).length).toBeGreaterThan(3);
    expect(games.filter(({ habit }) => habit?.side && habit.side !== side)).toEqual([]);
  }
});

test('the same slips are put down to hurry only when the next card came at once', async () => {
  const kinds = async (pace: number) => {
    const games = deals(8, '12').map((setup) => coached(pairs, setup, [botMover(pairs, { level: 'easy' })], { pace }));
    return (await Promise.all(games)).map(({ habit }) => habit?.kind);
  };
  expect(await kinds(0.3)).toContain('hurries');
  expect(await kinds(1)).not.toContain('hurries');
  // A memory that is as weak everywhere gets no side blamed.
  expect(await kinds(1)).not.toContain('forgets');
});
