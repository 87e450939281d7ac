import { expect, test } from 'vitest';
import { followed, litAt, START, stepped } from './place.ts';

const ROWS = [['a', 'b'], ['c'], ['d', 'e']];

function walk(place, steps) {
  const lit = litAt(place, ROWS).join('');
  return steps ? [lit, ...walk(stepped(place, ROWS), steps - 1)] : [lit];
}

test('the highlight goes round the rows', () => {
  expect(walk(START, 3)).toEqual(['ab', 'c', 'de', 'ab']);
});

test('a wrong row is left by stepping past its end', () => {
  expect(walk({ row: 0, item: 0 }, 3)).toEqual(['a', 'b', 'ab', 'c']);
});

test('the highlight stays on its item while the rows change, and starts again on a new screen', () => {
  const onE = { row: 2, item: 1 };
  expect(followed(onE, ROWS, [['a'], ['e']])).toEqual({ row: 1, item: 0 });
  expect(followed(onE, ROWS, [['a'], ['d']])).toEqual(START);
  expect(followed(onE, ROWS, [['new'], ...ROWS])).toEqual(START);
});
