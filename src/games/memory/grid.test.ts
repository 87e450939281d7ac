import { expect, test } from 'vitest';
import { layOut, neighbour } from './grid.ts';

const DIRECTIONS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
const neighbours = (layout, card) => DIRECTIONS.map(([down, right]) => neighbour(layout, card, down, right)).sort();

test.each([
  [3, 2, 6],
  [4, 3, 12],
  [4, 4, 16],
  [6, 4, 24],
  [6, 6, 36],
  [7, 5, 34],
])('turning a %i×%i table keeps every neighbour', (columns, rows, cards) => {
  const [wide, upright] = [false, true].map((isUpright) => layOut({ columns, rows }, cards, isUpright));
  expect(upright.rows).toBeGreaterThanOrEqual(upright.columns);
  expect(new Set(upright.places.map(({ row, column }) => `${row}/${column}`)).size).toBe(cards);
  for (let card = 0; card < cards; card++) expect(neighbours(upright, card)).toEqual(neighbours(wide, card));
});

test('34 cards leave the middle free, and the arrows step over it', () => {
  const layout = layOut({ columns: 7, rows: 5 }, 34, false);
  expect(layout.spare).toEqual({ row: 3, column: 4 });
  expect(layout.places[neighbour(layout, 16, 0, 1)]).toEqual({ row: 3, column: 5 });
});
