import { expect, test } from 'vitest';
import type { Setup } from '../../../game.ts';
import { mean, range } from '../../../lists.ts';
import { rules as pairs } from '../../../pairs/rules.ts';
import { botMover, type Mover, playOut, setupOf } from '../../../testing.ts';
import { know } from '../../bots/knowledge.ts';
import { planSimply } from '../../bots/simple-play.ts';
import { playPlainly } from '../testing.ts';
import { measure, type WeekGame } from './measure.ts';

const withSpan = (skill: number) => botMover(pairs, { level: 'match', skill });

function gamesOf(mover: Mover, count: number, size: string, { week = 0, player = 0 } = {}): WeekGame[] {
  return range(count).map((game) => {
    const setup = setupOf(size, 1, { deal: `P${player}W${week}D${game}` });
    return { state: playOut(pairs, setup, [mover]), seat: 0, week };
  });
}

test.each([2, 4, 8])('a span of %i is found within a fifth, and mostly lies in the stated range', (span) => {
  const players = range(5).map((player) => measure(gamesOf(withSpan(span), 5, '12', { player }), false)!);
  expect(Math.abs(mean(players.map((found) => found.span))! / span - 1)).toBeLessThan(0.2);
  expect(players.filter(({ low, high }) => low <= span && span <= high).length).toBeGreaterThan(2);
});

test('nothing is shown before there is enough play', () => {
  expect(measure([], false)).toBeUndefined();
  expect(measure(gamesOf(withSpan(4), 2, '18'), false)).toBeUndefined();
  expect(measure(gamesOf(withSpan(4), 6, '3'), false)).toBeUndefined();
});

test('games with open cards or with hints do not count', () => {
  const games = gamesOf(withSpan(4), 4, '12');
  const changed = (change: Partial<Setup>) =>
    games.map((game) => ({ ...game, state: { ...game.state, setup: { ...game.state.setup, ...change } } }));
  expect(measure(games, false)).toMatchObject({ games: 4 });
  expect(measure(changed({ open: true }), false)).toBeUndefined();
  expect(measure(changed({ seats: [{ helped: true }] }), false)).toBeUndefined();
});

test('the weeks show a memory that has grown, and the curve falls with age', () => {
  const games = [...gamesOf(withSpan(8), 5, '12', { week: 3 }), ...gamesOf(withSpan(2), 3, '12', { week: 1 })];
  const { weeks, curve } = measure(games, false)!;
  expect(weeks.map(({ week }) => week)).toEqual([1, 3]);
  expect(weeks[0]!.high).toBeLessThan(weeks[1]!.low);
  expect(curve[0]!.found).toBeGreaterThan(curve.at(-1)!.found + 0.3);
});

test('a memory that never slips has a range with no top', () => {
  const { low, high, slips } = measure(gamesOf(playPlainly, 5, '12'), false)!;
  expect([low > 8, high]).toEqual([true, 36]);
  expect(slips.filter(Boolean)).toEqual([]);
});

test('the map shows the row that a player forgets, as the table lies', () => {
  const forgetsTopRow: Mover = (view, luck) => {
    const cards = planSimply(
      know(
        view,
        view.shown.filter(({ card }) => card >= 6),
      ),
      [0, 0, 1],
    )!;
    return cards[Math.floor(luck(view.shown.length) * cards.length)]!;
  };
  const games = gamesOf(forgetsTopRow, 20, '12');
  const worst = (isUpright: boolean) =>
    measure(games, isUpright)!.slips.flatMap((rate, zone) => (rate! > 0.25 ? zone : []));
  expect([worst(false), worst(true)]).toEqual([
    [0, 1, 2],
    [0, 3, 6],
  ]);
});
