import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from './lists.ts';
import { digest, luckFrom, shuffled } from './random.ts';

describe('luck', () => {
  test('lies in [0, 1) and is the same for the same seed and key', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.string(), (seed, key) => {
        const luck = luckFrom(seed)(key);
        expect(luck >= 0 && luck < 1).toBe(true);
        expect(luckFrom(seed)(key)).toBe(luck);
      }),
    );
  });

  test('golden: digests never change, because deal codes rest on them', () => {
    expect(['', 'A', 'pairs/8/ABC123/15', '李娜'].map(digest)).toMatchInlineSnapshot(`
      [
        2931824658,
        637107094,
        2228861569,
        1397174995,
      ]
    `);
  });
});

describe('shuffling', () => {
  test('keeps every item, and leaves the given list alone', () => {
    fc.assert(
      fc.property(fc.nat(80), fc.string(), (length, seed) => {
        const items = Object.freeze(range(length));
        expect(shuffled(items, seed).sort((a, b) => a - b)).toEqual(items);
      }),
    );
  });

  test('gives all 24 orders of four items about equally often', () => {
    const counts = new Map<string, number>();
    for (const seed of range(24_000)) {
      const order = shuffled(range(4), String(seed)).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(24);
    // Four standard deviations.
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(124);
  });
});
