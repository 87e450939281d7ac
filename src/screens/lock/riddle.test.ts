import { expect, test } from 'vitest';
import { newRiddle, solves } from './riddle.ts';

test.each(['7294', ' 7 2 9 4 ', '7,2,9,4', '٧٢٩٤', '۷۲۹۴', '७२९४', '７２９４'])('%s solves the riddle', (typed) => {
  expect(solves(typed, [7, 2, 9, 4])).toBe(true);
});

test.each(['', '729', '72944', '17294', '4927', 'seven two nine four'])('"%s" does not', (typed) => {
  expect(solves(typed, [7, 2, 9, 4])).toBe(false);
});

test('a riddle has four different digits, so that one key held down never solves it, and cannot be learned', () => {
  const riddles = Array.from({ length: 50 }, newRiddle);
  for (const riddle of riddles) expect(new Set(riddle).size).toBe(4);
  expect(new Set(riddles.map(String)).size).toBeGreaterThan(40);
});
