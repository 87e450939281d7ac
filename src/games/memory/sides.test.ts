import { describe, expect, test } from 'vitest';
import { rules as bear } from '../bear-in-mind/rules.ts';
import { range } from '../lists.ts';
import { rules as pairs } from '../pairs/rules.ts';
import { after, setupOf } from '../testing.ts';

test('golden sides: a code puts the same side in each place for ever', () => {
  const sides = (rules, size) => rules.deal(setupOf(size, 1, { deal: 'BEAR42' })).sides.join('');
  expect([sides(pairs, '8'), sides(bear, 'small')]).toMatchInlineSnapshot(`
    [
      "1100100100111010",
      "0100111100010100",
    ]
  `);
});

describe.each([
  { rules: pairs, size: '4' },
  { rules: bear, size: 'small' },
])('the sides of a deal of size $size', ({ rules, size }) => {
  const tables = range(2000).map((deal) => rules.deal(setupOf(size, 1, { deal: `D${deal}` })));

  test('alternate within each group', () => {
    const { groups, sides } = tables[0];
    for (const group of new Set(groups)) {
      const own = sides.filter((_, card) => groups[card] === group);
      expect(own.sort().join('')).toBe({ 2: '01', 3: '001', 4: '0011' }[own.length]);
    }
  });

  test('show only on a card that is face up', () => {
    const { cards } = rules.view(after(rules, tables[0], 3));
    expect(cards.map(({ side }) => side)).toEqual(tables[0].sides.map((side, card) => (card === 3 ? side : null)));
  });

  test('do not tell whether a twin lies before or after', () => {
    const secondSideFirst = tables.filter(({ groups, sides }) => sides[groups.indexOf(0)] === 1);
    expect(Math.abs(secondSideFirst.length / tables.length - 0.5)).toBeLessThan(0.04);
  });
});
