import { expect, test } from 'vitest';
import { searchEntries } from './search.ts';
import { entriesOf } from './testing.ts';

const ENTRIES = [
  ...entriesOf('der Bär/bear', 'l’été/summer', 'كَلْب/dog'),
  { id: '3', sides: [{ picture: 'fox' }, { text: '狐' }], note: 'きつね' },
];

test.each([
  ['', '0123'],
  ['BAR', '0'],
  ['bear der', '0'],
  ["l'ete", '1'],
  ['كلب', '2'],
  ['fox', '3'],
  ['きつね', '3'],
  ['bear dog', ''],
])('%j finds the entries %j', (query, ids) => {
  expect(searchEntries(ENTRIES, query).map(({ id }) => id)).toEqual([...ids]);
});
