import { expect, test } from 'vitest';
import { CARD_COLOUR, groundFor } from './photo-ground.ts';

const [CLEAR, WHITE, BLACK, RED] = [
  [0, 0, 0, 0],
  [255, 255, 255, 255],
  [0, 0, 0, 255],
  [255, 0, 0, 255],
];
const groundOf = (...pixels) => groundFor(Uint8ClampedArray.from(pixels.flat(2)));

test('a white drawing gets a dark ground, unless it has an outline', () => {
  expect(groundOf(Array(90).fill(CLEAR), Array(10).fill(WHITE))).not.toBe(CARD_COLOUR);
  expect(groundOf(Array(90).fill(CLEAR), Array(10).fill(WHITE), [BLACK])).toBe(CARD_COLOUR);
  expect(groundOf([CLEAR, RED])).toBe(CARD_COLOUR);
});
