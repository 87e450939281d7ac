import { expect, test } from 'vitest';
import { entryFault, withLanguages } from './editing.ts';
import { entriesOf } from './testing.ts';

test('a side gets the language that it is given, or none', () => {
  const [entry] = withLanguages(withLanguages(entriesOf('sol/sun'), ['fr', 'en']), ['es', undefined]);
  expect(entry).toStrictEqual({ id: '0', sides: [{ text: 'sol', lang: 'es' }, { text: 'sun' }] });
});

test.each([
  ['b/', 'oneSide'],
  ['a/1', 'repeat'],
  [`b/${'x'.repeat(400)}`, undefined],
  [`b/${'x'.repeat(401)}`, 'tooLong'],
  ['a\u00ad/1', 'repeat'],
  ['a/2', undefined],
])('beside a/1, %s is at fault: %s', (pair, fault) => {
  expect(entryFault(entriesOf(pair)[0], entriesOf('a/1'))).toBe(fault);
});
