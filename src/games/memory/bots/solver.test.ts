import { describe, expect, test } from 'vitest';
import { MOST_CARDS_SOLVED, solvers } from '../../bear-in-mind/bot.ts';
import { DECKS, POINTS } from '../../bear-in-mind/decks.ts';
import { rules as bear } from '../../bear-in-mind/rules.ts';
import { range } from '../../lists.ts';
import { rules as pairs } from '../../pairs/rules.ts';
import { setupOf } from '../../testing.ts';
import { positionShown } from './exact-play.ts';
import { unitOf } from './position.ts';
import { Solver } from './solver.ts';

describe.each([
  { size: '8', rules: pairs, points: [0, 0, 1], lead: 0.048195, positions: 164 },
  { size: '18', rules: pairs, points: [0, 0, 1], lead: -0.011977, positions: 1329 },
  { size: 'small', rules: bear, points: POINTS, lead: 0.037625, positions: 4499 },
])('the solver on size $size', ({ size, rules, points, lead, positions }) => {
  const start = positionShown(rules.view(rules.deal(setupOf(size, 2))));

  test(`gives the first player an expected lead of ${lead}`, () => {
    const solver = new Solver(points, 6007);
    expect(solver.lead(start)).toBeCloseTo(lead, 6);
    expect(solver.solved.size).toBe(positions);
  });

  test('comes to the very same value in bounded slices', () => {
    const solver = new Solver(points, 6007);
    for (let isDone = false; !isDone;) {
      const before = solver.solved.size;
      isDone = solver.think(start);
      expect(solver.solved.size - before).toBeLessThan(1100);
    }
    expect(solver.lead(start)).toBe(new Solver(points, 6007).lead(start));
  });
});

/** Every table that takes can leave of the full deck, as the solver's position with no card known but obstacles. */
function unseenFullDeckTables(): { position: number; cards: number }[] {
  let cardsByPosition = new Map([[0, 0]]);
  for (const size of DECKS.full!.groupSizes) {
    const rests = range(size + 1).flatMap((left) => (left === size - 1 ? [] : [{ left, known: 0 }]));
    if (size > 2) rests.push({ left: 1, known: 1 });
    cardsByPosition = new Map(
      [...cardsByPosition].flatMap(([position, cards]) =>
        rests.map(({ left, known }) => [position + unitOf(left, known), cards + left] as const),
      ),
    );
  }
  return [...cardsByPosition].map(([position, cards]) => ({ position, cards }));
}

test('the table has room for every position of the full deck that is solved', () => {
  const solver = solvers.full!;
  for (const { position, cards } of unseenFullDeckTables()) {
    // A full table would be searched for ever, so stop while there is still room.
    while (cards <= MOST_CARDS_SOLVED && !solver.think(position)) expect(solver.solved.size).toBeLessThan(550_000);
  }
  expect(solver.solved.size).toBe(498_389);
});
