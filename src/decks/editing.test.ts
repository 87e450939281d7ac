import { expect, test } from 'vitest';
import { entryFault, freshEntries, withLanguages } from './editing.ts';
import { entriesOf, textsOf } from './testing.ts';

test('a list that joins a deck brings only what is new, under ids that the deck never had', () => {
  const joined = freshEntries(entriesOf('a/1', 'b/2'), entriesOf('b/2', 'c/3', 'd/4'));
  expect(textsOf(joined)).toEqual(['c/3', 'd/4']);
  expect(joined.map(({ id }) => id.length)).toEqual([7, 7]);
  expect(new Set(joined.map(({ id }) => id)).size).toBe(2);
});

test('a side gets the language that it is given, or none', () => {
  const [entry] = withLanguages(withLanguages(entriesOf('sol/sun'), ['fr', 'en']), ['es', undefined]);
  expect(entry).toStrictEqual({ id: '0', sides: [{ text: 'sol', lang: 'es' }, { text: 'sun' }] });
});

test.each([
  ['b/', 'oneSide'],
  ['a/1', 'repeat'],
  [`b/${'x'.repeat(81)}`, 'tooLong'],
  ['a/2', undefined],
])('beside a/1, %s is at fault: %s', (pair, fault) => {
  expect(entryFault(entriesOf(pair)[0], entriesOf('a/1'))).toBe(fault);
});
