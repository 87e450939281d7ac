import { expect, test } from 'vitest';
import { RISK, TAKE } from '../bear-in-mind/decks.ts';
import { rules as bear } from '../bear-in-mind/rules.ts';
import { range } from '../lists.ts';
import { rules as pairs } from '../pairs/rules.ts';
import { after, attempt, botMover, inOrder, playOut, setupOf } from '../testing.ts';
import { HIDE } from './table.ts';

const teamOf = (rules, size, seats) => inOrder(rules, setupOf(size, seats, { team: true }));

test('the turn passes after a match as after a miss, and every seat has the points', () => {
  const matched = after(pairs, teamOf(pairs, '3', 3), 0, 1);
  expect(pairs.view(matched)).toMatchObject({ turn: 1, points: [1, 1, 1], stars: 5 });
  expect(after(pairs, matched, 2, 4, HIDE).turn).toBe(2);
});

test('the turn stays through a risk, and passes after a take', () => {
  // Cards 6, 7 and 8 are a triplet.
  const choosing = after(bear, teamOf(bear, 'small', 2), 6, 7);
  expect(after(bear, choosing, RISK).turn).toBe(0);
  expect(bear.view(after(bear, choosing, RISK, 8))).toMatchObject({ turn: 1, points: [5, 5] });
  expect(bear.view(after(bear, choosing, TAKE))).toMatchObject({ turn: 1, points: [2, 2] });
});

test('everybody gets to see a miss', () => {
  expect(attempt(pairs, after(pairs, teamOf(pairs, '3', 2), 0, 2), 4, 500)).toBeNull();
});

test.each([
  { rules: pairs, size: '8' },
  { rules: bear, size: 'small' },
])('at size $size, everybody wins what one player would for the same moves', ({ rules, size }) => {
  const stars = range(20).map((game) => {
    const deal = `D${game}`;
    const actions = [];
    const easy = botMover(rules, { level: 'easy' });
    const alone = playOut(rules, setupOf(size, 1, { deal }), [easy], (_, { action }) => actions.push(action));
    const again = () => actions.splice(0, actions[0] === HIDE ? 2 : 1).at(-1);
    const team = playOut(rules, setupOf(size, 3, { deal, team: true }), [again, again, again]);
    expect(rules.outcome(team)).toEqual(Array(3).fill(rules.outcome(alone)[0]));
    expect(team.moves.map(({ seat }) => seat)).toEqual(team.moves.map((_, move) => move % 3));
    return rules.outcome(team)[0].stars;
  });
  expect(new Set(stars).size).toBeGreaterThan(1);
});
