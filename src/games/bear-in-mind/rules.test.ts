import { describe, expect, test } from 'vitest';
import type { Action } from '../game.ts';
import { range } from '../lists.ts';
import { HIDE, type Table } from '../memory/table.ts';
import { after, attempt, HOLD, inOrder, setupOf } from '../testing.ts';
import { RISK, TAKE } from './decks.ts';
import { pointsGivenUp, rules } from './rules.ts';

// The small deck in order: duplets 0–1, 2–3, 4–5; triplets 6–8, 9–11; the quartet 12–15.
const two = (...actions: Action[]) => after(rules, inOrder(rules, setupOf('small', 2)), ...actions);
const alone = (...actions: Action[]) => after(rules, inOrder(rules, setupOf('small')), ...actions);
const places = (table: Table, ...cards: number[]) => cards.map((card) => rules.view(table).cards[card]!.place);

/** Takes every group of a table in order, whole. */
function takeAll(start: Table): Table {
  return range(start.groups.length).reduce(
    (table, card) => after(rules, table, ...(table.phase === 'choose' ? [RISK] : []), card),
    start,
  );
}

describe('the decks', () => {
  test.each([
    { size: 'full', groups: [5, 4, 3], cards: 34, most: 60 },
    { size: 'small', groups: [3, 2, 1], cards: 16, most: 26 },
  ])('$size has $cards cards worth at most $most points', ({ size, groups, cards, most }) => {
    const start = inOrder(rules, setupOf(size));
    const view = rules.view(start);
    expect([2, 3, 4].map((alike) => view.groups.filter((group) => group.size === alike).length)).toEqual(groups);
    expect(rules.progress(start)).toEqual([0, cards]);
    expect(takeAll(start).points).toEqual([most]);
  });

  test('two alike score 2, three 5 and four 10', () => {
    const takes = [two(0, 1), two(6, 7, RISK, 8), two(12, 13, RISK, 14, RISK, 15)];
    expect(takes.map(({ points }) => points[0])).toEqual([2, 5, 10]);
  });

  test('the highest score wins, not the most cards', () => {
    const over = two(0, 1, 2, 3, 4, 5, 6, 7, RISK, 8, 9, 12, 9, 10, RISK, 11, 12, 13, RISK, 14, RISK, 15);
    expect(rules.outcome(over)).toMatchObject([
      { points: 11, won: false },
      { points: 15, won: true },
    ]);
  });
});

describe('the rules', () => {
  test('rule 1: two cards that differ are a miss', () => {
    expect(two(0, 6)).toMatchObject({ phase: 'hold', moves: [{ end: 'miss' }] });
    expect(two(0, 6, HIDE)).toMatchObject({ open: [], turn: 1, points: [0, 0] });
  });

  test('rule 2: all that is left of a group is taken at once, and the player goes again', () => {
    const table = two(0, 1);
    expect(table).toMatchObject({ phase: 'pick', turn: 0, points: [2, 0] });
    expect(places(table, 0, 1)).toEqual(['won', 'won']);
  });

  test('rule 3: a match with more on the table offers the choice, and the move is not counted yet', () => {
    expect(two(6, 7)).toMatchObject({ phase: 'choose', open: [6, 7], points: [0, 0], moves: [] });
  });

  test('rule 3: Take scores the open cards, and the player goes again', () => {
    expect(two(6, 7, TAKE)).toMatchObject({ phase: 'pick', open: [], turn: 0, points: [2, 0] });
  });

  test('rule 3: a risked card that matches goes back to rule 2, within one move', () => {
    expect(two(12, 13, RISK, 14)).toMatchObject({ phase: 'choose', moves: [] });
    expect(two(6, 7, RISK, 8)).toMatchObject({ turn: 0, points: [5, 0], moves: [{ cards: [6, 7, 8], end: 'match' }] });
  });

  test('rule 3: a risked card that differs is a miss: all turn back and nothing is scored', () => {
    const table = two(12, 13, RISK, 14, RISK, 0, HIDE);
    expect(table).toMatchObject({ turn: 1, points: [0, 0] });
    expect(places(table, 12, 13, 14, 0)).toEqual(['down', 'down', 'down', 'down']);
  });

  test('rule 3: only the mover chooses, only when asked, and Risk cannot be taken back', () => {
    expect(attempt(rules, two(6, 7), TAKE, 100, 1)).toBeNull();
    expect(attempt(rules, two(6, 7), TAKE, 100, 'table')).toBeNull();
    for (const table of [two(), two(6), two(6, 0), two(6, 7, RISK)]) {
      for (const answer of [TAKE, RISK]) expect(attempt(rules, table, answer)).toBeNull();
    }
  });

  test('rule 4: a card left alone is an obstacle, which ends the turn and leaves the game', () => {
    const table = two(6, 7, TAKE, 8, HIDE);
    expect(table).toMatchObject({ turn: 1, points: [2, 0] });
    expect(places(table, 8)).toEqual(['out']);
    expect(attempt(rules, table, 8)).toBeNull();
  });

  test('rule 5: the game ends when no face-down card is left', () => {
    const over = takeAll(two());
    expect(over.phase).toBe('over');
    expect(rules.progress(over)).toEqual([16, 16]);
  });
});

describe('the rulings', () => {
  test('ruling: a face has pips for its group, hollow for those taken, and its back shows nothing', () => {
    const { cards, groups } = rules.view(two(12, 13, TAKE, 14));
    expect(groups[cards[14]!.group!]).toEqual({ size: 4, left: 2 });
    expect(cards[15]).toEqual({ place: 'down', group: null, side: null, owner: null });
    expect(cards[0]).toEqual(cards[15]);
  });

  test('ruling: cards ignore taps until Take or Risk is chosen', () => {
    for (const table of [two(6, 7), alone(6, 7)]) {
      for (const card of range(16)) expect(attempt(rules, table, card, 5000)).toBeNull();
    }
  });

  test('ruling: two taken from a quartet score 2, and the other two are a complete group worth 2', () => {
    expect(two(12, 13, TAKE).points).toEqual([2, 0]);
    expect(two(12, 13, TAKE, 14, 15)).toMatchObject({ phase: 'pick', points: [4, 0] });
  });

  test('ruling: three taken from a quartet score 5 and leave an obstacle', () => {
    const table = two(12, 13, RISK, 14, TAKE, 15);
    expect(table.points).toEqual([5, 0]);
    expect(table.moves.at(-1)!.end).toBe('obstacle');
  });

  test.each([
    { when: 'first', before: [], others: [] },
    { when: 'second', before: [0], others: [0] },
    { when: 'risked', before: [12, 13, RISK], others: [12, 13] },
  ])('ruling: an obstacle as the $when card shows for the hold and ends the turn', ({ before, others }) => {
    const held = two(6, 7, TAKE, ...before, 8);
    expect(held).toMatchObject({ phase: 'hold', open: [...others, 8], turn: 0 });
    expect(rules.due(held)).toEqual({ at: held.since + HOLD, action: HIDE });
    const next = after(rules, held, HIDE);
    expect(next).toMatchObject({ turn: 1, points: [2, 0] });
    expect(places(next, 8, ...others)).toEqual(['out', ...others.map(() => 'down')]);
  });

  test('alone, an obstacle leaves even if a tap cuts its hold short, and cannot stay as the next first card', () => {
    const held = alone(6, 7, TAKE, 0, 8);
    expect(places(attempt(rules, held, 2)!, 0, 8, 2)).toEqual(['down', 'out', 'open']);
    expect(attempt(rules, held, 8, 500)).toBeNull();
  });

  test('ruling: once only obstacles are left, they are shown and the game ends', () => {
    const over = two(0, 1, 2, 3, 4, 5, 6, 7, TAKE, 9, 10, TAKE, 12, 13, RISK, 14, TAKE);
    expect(over).toMatchObject({ phase: 'over', points: [15, 0] });
    expect(places(over, 8, 11, 15)).toEqual(['open', 'open', 'open']);
  });
});

describe('stars alone', () => {
  test('two from a triplet give up 3, two from a quartet 6, three from a quartet 5', () => {
    const tables = [alone(6, 7, TAKE), alone(12, 13, TAKE), alone(12, 13, RISK, 14, TAKE), alone(6, 7, RISK, 8)];
    expect(tables.map(pointsGivenUp)).toEqual([3, 6, 5, 0]);
    expect(pointsGivenUp(alone(12, 13, TAKE, 14, 15))).toBe(6);
    expect(pointsGivenUp(alone(6, 7, TAKE, 8, HIDE))).toBe(3);
  });

  test.each([
    { size: 'full', triplet: [10, 11], limits: [33, 48, 66, 90] },
    { size: 'small', triplet: [6, 7], limits: [15, 22, 30, 40] },
  ])('on the $size deck go by moves plus points given up', ({ size, triplet, limits }) => {
    let table = after(rules, inOrder(rules, setupOf(size)), ...triplet, TAKE);
    const starsByCost: (number | null)[] = [];
    while (table.moves.length < 100) {
      starsByCost[table.moves.length + 3] = rules.view(table).stars;
      table = after(rules, table, 0, 2);
    }
    expect([5, 4, 3, 2].map((rating) => starsByCost.lastIndexOf(rating))).toEqual(limits);
    expect(starsByCost.at(-1)).toBe(1);
  });
});
