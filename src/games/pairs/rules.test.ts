import { describe, expect, test } from 'vitest';
import { mean, range } from '../lists.ts';
import { gridFor } from '../memory/grid.ts';
import { playWithPerfectMemory } from '../memory/perfect-memory.ts';
import { HIDE } from '../memory/table.ts';
import { after, attempt, inOrder, setupOf } from '../testing.ts';
import { rules } from './rules.ts';

// In order, cards 0 and 1 are a pair, 2 and 3 the next, and so on.
const start = inOrder(rules, setupOf('3'));

const TABLE = [
  { pairs: 2, grid: [2, 2], limits: [3, 4, 6, 8], meanMoves: 2.6667 },
  { pairs: 3, grid: [3, 2], limits: [5, 7, 10, 14], meanMoves: 4.3333 },
  { pairs: 4, grid: [4, 2], limits: [7, 9, 13, 18], meanMoves: 5.9238 },
  { pairs: 6, grid: [4, 3], limits: [11, 14, 19, 26], meanMoves: 9.1625 },
  { pairs: 8, grid: [4, 4], limits: [15, 20, 26, 34], meanMoves: 12.393 },
  { pairs: 12, grid: [6, 4], limits: [23, 32, 46, 66], meanMoves: 18.8498 },
  { pairs: 18, grid: [6, 6], limits: [35, 54, 84, 130], meanMoves: 28.5332 },
];

describe('Pairs', () => {
  test('two that match stay face up, and a pair is one point', () => {
    const table = after(rules, start, 0, 1);
    expect(rules.view(table).cards.slice(0, 2)).toMatchObject(Array(2).fill({ place: 'won', group: 0, owner: 0 }));
    expect(table.points).toEqual([1]);
    expect(rules.progress(table)).toEqual([1, 3]);
  });

  test('two that differ are a miss, and turn back in place', () => {
    const table = after(rules, start, 0, 2, HIDE);
    expect(rules.view(table).cards).toEqual(rules.view(start).cards);
    expect(table).toMatchObject({ groups: start.groups, points: [0], moves: [{ cards: [0, 2], end: 'miss' }] });
  });

  test('the game ends when all are matched', () => {
    const nearly = after(rules, start, 0, 2, 0, 1, 2, 3, 4);
    expect(rules.outcome(nearly)).toBeNull();
    const over = after(rules, nearly, 5);
    expect(rules.outcome(over)).toEqual([
      { won: true, stars: 5, time: over.since, moves: 4, points: 3, used: 0, chances: 0 },
    ]);
    for (const action of [0, 5, HIDE]) expect(attempt(rules, over, action, 5000)).toBeNull();
  });
});

describe.each(TABLE)('$pairs pairs', ({ pairs, grid, limits, meanMoves }) => {
  const size = String(pairs);

  test('fill their grid', () => {
    expect(gridFor(2 * pairs)).toEqual({ columns: grid[0], rows: grid[1] });
    expect(inOrder(rules, setupOf(size)).groups).toEqual(range(grid[0]! * grid[1]!).map((card) => card >> 1));
  });

  test('stars start at five, and one falls with the first move past each limit', () => {
    let table = inOrder(rules, setupOf(size));
    const stars = [rules.view(table).stars];
    while (stars.length < limits[3]! + 10) {
      table = after(rules, table, 0, 2);
      stars.push(rules.view(table).stars);
    }
    expect([5, 4, 3, 2].map((rating) => stars.lastIndexOf(rating))).toEqual(limits);
    expect(stars.at(-1)).toBe(1);
  });

  test('over 5,000 deals a perfect memory has the known mean moves within 1%, and never loses a star', () => {
    const moves = range(5000).map(
      (deal) => playWithPerfectMemory(rules, setupOf(size, 1, { deal: `D${deal}` })).moves.length,
    );
    expect(Math.abs(mean(moves)! / meanMoves - 1)).toBeLessThan(0.01);
    expect(Math.max(...moves)).toBeLessThanOrEqual(limits[0]!);
  });
});
