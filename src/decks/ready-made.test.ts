import * as v from 'valibot';
import { expect, test } from 'vitest';
import { entryFormat } from '../storage/formats.ts';
import { MOST_ENTRIES } from '../storage/deck-formats.ts';
import { countGroups } from './dealing.ts';
import { makeDeck, orderOf, readyId, readyIds } from './ready-made.ts';
import { textsOf } from './testing.ts';

test.each([
  ['ready-pictures-de', 'Picture words: German', 54, 'fox/der Fuchs'],
  ['ready-words-fr-es', 'French – Spanish', 54, 'le renard/el zorro'],
  ['ready-counting-12', 'Counting to 12', 12, 'dots-12/12'],
  ['ready-letters-greek', 'Letters: ΑΒΓ', 24, 'Ω/ω'],
  ['ready-sums-5', 'Sums to 5', 10, '2 + 3/5'],
  ['ready-times-3', 'Times tables to 3', 20, '7 × 3/21'],
  ['ready-bingo', 'Baryons and their quarks', 12, 'Proton/uud'],
])('%s is “%s”, with %i entries such as %s', async (id, name, count, example) => {
  const deck = await makeDeck(id);
  expect(deck).toMatchObject({ id, name, entries: { length: count } });
  expect(textsOf(deck.entries)).toContain(example);
});

test('sums of one result are never dealt together', async () => {
  expect(countGroups(await makeDeck('ready-sums-10'))).toBe(9);
});

test('the smallest and the largest deck of each kind can be played, and their entries stored', async () => {
  for (const order of readyIds('').flatMap((id) => orderOf(id) ?? [])) {
    for (const end of [0, -1]) {
      const values = order.ingredients.map(({ options }) => options.at(end).value);
      const deck = await makeDeck(readyId({ ...order, values }));
      expect(countGroups(deck)).toBeGreaterThanOrEqual(2);
      expect(deck.entries.length).toBeLessThanOrEqual(MOST_ENTRIES);
      expect(new Set(deck.entries.map(({ id }) => id)).size).toBe(deck.entries.length);
      v.parse(v.array(entryFormat), deck.entries);
    }
  }
});

test.each([
  'ready-times-9999',
  'ready-times',
  'ready-times-5-5',
  'ready-pictures-xx',
  'ready-constructor',
  'ready-pairs',
])('%s is no deck', async (id) => expect(await makeDeck(id)).toBeUndefined());
