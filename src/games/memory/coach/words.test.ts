import { expect, test, vi } from 'vitest';
import { wordsFor } from './tip.tsx';
import { costWords } from './worth-words.ts';

vi.mock('../../../ui/media.ts', () => ({}));

test.each([1, 2, 3])('with %i at the table, an average is never told as what happened', (seats) => {
  const tips = ['risks', 'takes early'].map((kind) => wordsFor({ kind, cost: 19, givenUp: 4, move: 0 }, seats === 1));
  for (const text of [...tips, costWords(19, { seats })]) expect(text).toMatch(/on average.* 19 (points|moves)/i);
});
