import { describe, expect, test } from 'vitest';
import { rules as bear } from '../bear-in-mind/rules.ts';
import { range } from '../lists.ts';
import { rules as pairs } from '../pairs/rules.ts';
import { setupOf } from '../testing.ts';

const DEALS = 20_000;

const TABLES = [
  ...['3', '6', '8', '12', '18'].map((size) => ({ rules: pairs, size })),
  ...['small', 'full'].map((size) => ({ rules: bear, size })),
];

test('golden deals: a code gives this exact deal for ever', () => {
  const dealt = TABLES.map(({ rules, size }) => {
    const { groups } = rules.deal(setupOf(size, 1, { deal: 'BEAR42' }));
    return `${size}: ${groups.map((group) => group.toString(36)).join('')}`;
  });
  expect(dealt).toMatchInlineSnapshot(`
    [
      "3: 200112",
      "6: 504410233125",
      "8: 5737002454612631",
      "12: 986b938350a74a2b76245011",
      "18: dacdc99f8ga82f61275b36153g4he7b0eh40",
      "small: 2435150214354305",
      "full: 6b91bb6ab543072809a98865257aa97134",
    ]
  `);
});

describe.each(TABLES)('a deal of size $size', ({ rules, size }) => {
  test('lies face down, and is the same whoever plays it', () => {
    const table = rules.deal(setupOf(size));
    expect(rules.view(table).cards.every(({ place, group }) => place === 'down' && group === null)).toBe(true);
    expect(rules.deal(setupOf(size, 4, { first: 2, hold: 800 })).groups).toEqual(table.groups);
  });

  test('puts each group about equally often in each place, over 20,000 deals', () => {
    const { cards, groups } = rules.view(rules.deal(setupOf(size)));
    const counts = groups.map(() => cards.map(() => 0));
    for (const deal of range(DEALS)) {
      rules.deal(setupOf(size, 1, { deal: `D${deal}` })).groups.forEach((group, card) => counts[group]![card]!++);
    }
    const deviations = counts.flatMap((places, group) => {
      const share = groups[group]!.size / cards.length;
      return places.map((count) => Math.abs(count - DEALS * share) / Math.sqrt(DEALS * share * (1 - share)));
    });
    // A fair shuffle strays this many standard deviations in one count of 150,000, and there are 1,662.
    expect(Math.max(...deviations)).toBeLessThan(4.5);
  });
});
