import { expect, test } from 'vitest';
import { range } from '../games/lists.ts';
import { rules } from '../games/pairs/rules.ts';
import { setupOf } from '../games/testing.ts';
import { DECKS } from '../pictures/decks.ts';
import { dealFaces } from './faces.ts';

const DEALS = 20_000;

function picturesOf(deal, pairs) {
  const faces = dealFaces('animals', pairs, deal);
  return rules.deal(setupOf(String(pairs), 1, { deal })).groups.map((group) => faces[group]);
}

test.each([8, 18])('over 20,000 deals of %i pairs, each picture is about equally likely in each place', (pairs) => {
  const counts = range(2 * pairs).map(() => Object.fromEntries(DECKS.animals.map((name) => [name, 0])));
  for (const deal of range(DEALS)) picturesOf(`D${deal}`, pairs).forEach((name, place) => counts[place][name]++);
  const share = 1 / DECKS.animals.length;
  const deviation = Math.sqrt(DEALS * share * (1 - share));
  const worst = Math.max(...counts.flatMap(Object.values).map((count) => Math.abs(count - DEALS * share)));
  expect(worst / deviation).toBeLessThan(4.5);
});

test('a deal code gives the same pictures in every release', () => {
  expect(picturesOf('ASH', 3)).toMatchInlineSnapshot(`
    [
      "rabbit",
      "rabbit",
      "butterfly",
      "honeybee",
      "butterfly",
      "honeybee",
    ]
  `);
});

test('every built-in deck has a different picture for each of eighteen pairs', () => {
  for (const deck of Object.keys(DECKS)) expect(new Set(dealFaces(deck, 18, 'ASH')).size).toBe(18);
});
