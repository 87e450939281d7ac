import { describe, expect, test } from 'vitest';
import { RISK, TAKE } from '../bear-in-mind/decks.ts';
import { rules as bear } from '../bear-in-mind/rules.ts';
import type { Action } from '../game.ts';
import { range, sum } from '../lists.ts';
import { rules as pairs } from '../pairs/rules.ts';
import { after, inOrder, setupOf } from '../testing.ts';
import { playWithPerfectMemory } from './perfect-memory.ts';
import { countRecall, markMoves } from './recall.ts';

test.each([
  { name: 'Pairs', rules: pairs, size: '8', choice: undefined },
  { name: 'Bear in Mind, always risking', rules: bear, size: 'full', choice: RISK },
  { name: 'Bear in Mind, always taking', rules: bear, size: 'full', choice: TAKE },
])('a player who takes every chance has Recall 100% on 1,000 deals of $name', ({ rules, size, choice }) => {
  const scores = range(1000).map(
    (deal) => rules.outcome(playWithPerfectMemory(rules, setupOf(size, 1, { deal: `D${deal}` }), choice))![0]!,
  );
  expect(scores.filter(({ used, chances }) => used !== chances)).toEqual([]);
  expect(sum(scores.map(({ chances }) => chances!))).toBeGreaterThan(5000);
});

// In order, cards 0 and 1 are a pair, 2 and 3 the next, and so on.
describe('worked examples in Pairs', () => {
  const marked = (...actions: Action[]) => markMoves(after(pairs, inOrder(pairs, setupOf('8')), ...actions));
  const marks = (...actions: Action[]) => marked(...actions).map(({ mark }) => mark);

  test('a miss on new cards is no slip, and a match on them is lucky: neither is a chance', () => {
    expect(marks(0, 2, 4, 5)).toEqual([null, 'lucky']);
    expect(countRecall(marked(0, 2, 4, 5))).toEqual({ used: 0, chances: 0 });
  });

  test('a new card whose twin has been seen is a chance', () => {
    expect(marks(0, 2, 1, 0)).toEqual([null, 'used']);
    expect(marks(0, 2, 1, 4)).toEqual([null, 'slip']);
  });

  test('a seen card whose twin has not been is no chance', () => {
    expect(marks(0, 2, 0, 4, 0, 1)).toEqual([null, null, 'lucky']);
  });

  test('a pair that has been seen is a chance before the first card', () => {
    expect(marks(0, 2, 4, 1, 1, 0).at(-1)).toBe('used');
    expect(marks(0, 2, 4, 1, 1, 6).at(-1)).toBe('slip');
  });

  test("only a move's first chance counts, so passing a seen pair by is a slip even if the move matches", () => {
    expect(marks(0, 2, 4, 1, 3, 2).at(-1)).toBe('slip');
    expect(countRecall(marked(0, 2, 4, 1, 3, 2, 0, 1))).toEqual({ used: 1, chances: 2 });
  });

  test('a slip tells where the twin was last seen', () => {
    expect(marked(0, 2, 4, 0, 1, 6).at(-1)!.known).toEqual([{ card: 0, seenIn: 1 }]);
  });

  test("what one seat shows is a chance for the next, and counts in that seat's score", () => {
    const over = after(pairs, inOrder(pairs, setupOf('3', 2)), 0, 2, 1, 4, 0, 1, 3, 2, 5, 4);
    expect(pairs.outcome(over)).toMatchObject([
      { used: 3, chances: 3 },
      { used: 0, chances: 1 },
    ]);
  });
});

// The small deck in order: duplets 0–1, 2–3, 4–5; triplets 6–8, 9–11; the quartet 12–15.
describe('worked examples in Bear in Mind', () => {
  const lastMark = (...actions: Action[]) =>
    markMoves(after(bear, inOrder(bear, setupOf('small')), ...actions)).at(-1)!.mark;

  test('two seen of a triplet are no chance before the first card, but all three are', () => {
    expect(lastMark(6, 0, 2, 7, 9, 12)).toBeNull();
    expect(lastMark(6, 0, 2, 7, 4, 8, 9, 12)).toBe('slip');
  });

  test('two alike use the chance, even if the player takes early or then risks and misses', () => {
    expect(lastMark(6, 0, 2, 7, 4, 8, 6, 7, TAKE)).toBe('used');
    expect(lastMark(6, 0, 7, 6, RISK, 9)).toBe('used');
  });

  test('a blind risk is no chance, and a later slip does not undo a chance that was used', () => {
    expect(lastMark(6, 7, RISK, 8)).toBe('lucky');
    expect(lastMark(6, 0, 6, 7, RISK, 2)).toBeNull();
    expect(lastMark(8, 0, 6, 7, RISK, 2)).toBe('used');
  });

  test('a seen obstacle is no chance, but turning it instead of a seen twin is a slip', () => {
    expect(lastMark(8, 0, 6, 7, TAKE, 2, 4)).toBeNull();
    expect(lastMark(8, 0, 6, 7, TAKE, 1, 8)).toBe('slip');
  });

  test('the seen rest of a split quartet is a chance', () => {
    expect(lastMark(14, 0, 2, 15, 12, 13, TAKE, 4, 6)).toBe('slip');
  });
});
