import { expect, test } from 'vitest';
import { baryonById } from '../baryons.ts';
import { blankCard, marked, readCard, writeCard } from './marks.ts';

const blank = blankCard(baryonById('lambda'));
const oneRed = marked(blank, 2, 'red')!;

test('a card takes one quark of each colour, and gives one back on a second mark', () => {
  expect(marked(oneRed, 1, 'red')).toBeNull();
  expect(marked(marked(oneRed, 1, 'green')!, 0, 'blue')!.colours).toEqual(['blue', 'green', 'red']);
  expect(marked(oneRed, 2, 'red')).toEqual(blank);
});

test('a card is read as it was written, and anything else is no card', () => {
  expect(writeCard(oneRed)).toBe('lambda,,,red');
  for (const card of [blank, oneRed]) expect(readCard(writeCard(card))).toEqual(card);
  for (const text of [undefined, '', 'omega,red,,', 'constructor']) expect(readCard(text)).toBeUndefined();
});
