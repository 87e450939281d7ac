import { expect, test } from 'vitest';
import { range } from '../lists.ts';
import { seenTwins } from '../memory/view.ts';
import { after, attempt, inOrder, setupOf } from '../testing.ts';
import { rules } from './rules.ts';

// In order, cards 0 and 1 are a pair, 2 and 3 the next, and so on.
const openTable = (seats = 1, rest = {}) => inOrder(rules, setupOf('3', seats, { open: true, ...rest }));
const start = openTable();
const ALL = range(6);

test('every card lies face up, in the place that it has face down', () => {
  const { cards } = rules.view(rules.deal(setupOf('8', 1, { open: true })));
  expect(cards.map(({ group }) => group)).toEqual(rules.deal(setupOf('8')).groups);
  expect(cards.every(({ place }) => place === 'up')).toBe(true);
});

test('a second tap lets a picked card go, which is no move', () => {
  expect(after(rules, start, 0).open).toEqual([0]);
  expect(after(rules, start, 0, 0)).toMatchObject({ open: [], moves: [], phase: 'pick' });
});

test('after a miss the first card can be picked again at once, and a double tap on the second does nothing', () => {
  const missed = after(rules, start, 0, 2);
  expect(attempt(rules, missed, 0)?.open).toEqual([0]);
  expect(attempt(rules, missed, 2)).toBeNull();
});

test('stars are 5 less the misses, and at least 1', () => {
  const starsAfter = (misses) =>
    rules.outcome(after(rules, start, ...range(misses).flatMap(() => [0, 2]), ...ALL))[0].stars;
  expect(range(7).map(starsAfter)).toEqual([5, 4, 3, 2, 1, 1, 1]);
});

test('there is no Recall', () => {
  const over = after(rules, start, 0, 2, ...ALL);
  expect(rules.outcome(over)).toEqual([{ won: true, stars: 4, time: over.since, moves: 4, points: 3 }]);
});

test('a team shares its misses, and rivals earn stars by their points', () => {
  const stars = (table) => rules.outcome(after(rules, table, 0, 1, 2, 4, 2, 3, 4, 5)).map((score) => score.stars);
  expect(stars(openTable(2, { team: true }))).toEqual([4, 4]);
  expect(stars(openTable(2))).toEqual([3, 5]);
});

test('a helped player is shown the twin', () => {
  expect(seenTwins(rules.view(after(rules, start, 4)))).toEqual([5]);
});

test('the attempts are the groups of each move, in the order picked', () => {
  expect(rules.attempts(after(rules, start, 1, 1, 4, 0, 2, 3))).toEqual([
    [2, 0],
    [1, 1],
  ]);
});
