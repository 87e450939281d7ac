import { expect, test } from 'vitest';
import { entryFault, joinEntries, swapped, withLanguages } from './editing.ts';
import { entriesOf, textsOf } from './testing.ts';

test('a list that joins a deck brings only what is new, under ids that the deck never had', () => {
  const joined = joinEntries(entriesOf('a/1', 'b/2'), entriesOf('b/2', 'c/3', 'd/4'));
  expect(textsOf(joined)).toEqual(['a/1', 'b/2', 'c/3', 'd/4']);
  expect(joined.map(({ id }) => id.length)).toEqual([1, 1, 7, 7]);
  expect(new Set(joined.map(({ id }) => id)).size).toBe(4);
});

test('an entry keeps its id, and a side its language, when the sides are swapped', () => {
  const [entry] = withLanguages(withLanguages(entriesOf('sol/sun'), ['fr', 'en']), ['es', undefined]);
  expect(swapped(entry)).toStrictEqual({ id: '0', sides: [{ text: 'sun' }, { text: 'sol', lang: 'es' }] });
});

test.each([
  ['b/', 'oneSide'],
  ['a/1', 'repeat'],
  [`b/${'x'.repeat(81)}`, 'tooLong'],
  ['a/2', undefined],
])('beside a/1, %s is at fault: %s', (pair, fault) => {
  expect(entryFault(entriesOf(pair)[0], entriesOf('a/1'))).toBe(fault);
});
