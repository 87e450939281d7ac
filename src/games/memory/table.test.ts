import { describe, expect, test } from 'vitest';
import { rules as bear } from '../bear-in-mind/rules.ts';
import { type Action, PAUSE, type Setup, UNTIL_TAP } from '../game.ts';
import { rules as pairs } from '../pairs/rules.ts';
import { after, attempt, HOLD, inOrder, setupOf } from '../testing.ts';
import { HIDE } from './table.ts';
import { seenTwins } from './view.ts';

// In order, both tables begin with three groups of two: cards 0–1, 2–3 and 4–5.
describe.each([
  { name: 'Pairs', rules: pairs, size: '8' },
  { name: 'Bear in Mind', rules: bear, size: 'small' },
])('$name', ({ rules, size }) => {
  const played = (seats: number, actions: Action[], rest: Partial<Setup> = {}) =>
    after(rules, inOrder(rules, setupOf(size, seats, rest)), ...actions);

  describe('turns', () => {
    test('the move counter goes up when the attempt ends', () => {
      expect([[0], [0, 2], [0, 2, HIDE], [0, 1]].map((taps) => played(1, taps).moves.length)).toEqual([0, 1, 1, 1]);
    });

    test('a double tap on one card does nothing', () => {
      for (const wait of [0, 100, 5000]) expect(attempt(rules, played(1, [0]), 0, wait)).toBeNull();
    });

    test.each([0, -1, 16, 2.5, 'other', HIDE, PAUSE])('a won card, or what is no card, does nothing: %s', (action) => {
      expect(attempt(rules, played(1, [0, 1]), action)).toBeNull();
      expect(attempt(rules, played(1, [0, 1, 2, 4]), action, 500)).toBeNull();
    });

    test('only the seat whose turn it is may turn a card', () => {
      for (const by of [1, 2, 'table'] as const) expect(attempt(rules, played(2, []), 0, 100, by)).toBeNull();
    });

    test('whoever finds a match goes again', () => {
      expect(played(3, [0, 1]).turn).toBe(0);
    });

    test('the chosen seat starts, and a miss passes the turn round all six', () => {
      let table = played(6, [], { first: 4 });
      for (const turn of [4, 5, 0, 1, 2, 3, 4]) {
        expect(table.turn).toBe(turn);
        table = after(rules, table, 0, 2, HIDE);
      }
    });

    test('the seen twins of an open card are known, but not during a hold', () => {
      expect(seenTwins(rules.view(played(1, [0, 2, 0, 4, 1])))).toEqual([0]);
      expect(seenTwins(rules.view(played(1, [0, 2, 4])))).toEqual([]);
      expect(seenTwins(rules.view(played(1, [0, 2, 1, 4])))).toEqual([]);
    });
  });

  describe('the hold', () => {
    test.each([800, 1200, 2500])('of %i ms keeps a miss face up for just that long', (hold) => {
      const held = played(1, [0, 2], { hold });
      expect(rules.due(held)).toEqual({ at: held.since + hold, action: HIDE });
      expect(attempt(rules, held, HIDE, hold - 1)).toBeNull();
      expect(attempt(rules, held, HIDE, hold)).toMatchObject({ phase: 'pick', open: [] });
    });

    test('alone, a third card ends it and is turned', () => {
      const table = attempt(rules, played(1, [0, 2]), 4, 0)!;
      expect(table).toMatchObject({ phase: 'pick', open: [4], moves: [{ cards: [0, 2] }] });
      expect(rules.due(table)).toBeNull();
    });

    test.each([HOLD, UNTIL_TAP])('alone, a missed card is a double tap for 0.4 s, then a first card (%i)', (hold) => {
      const held = played(1, [0, 2], { hold });
      for (const card of [0, 2]) {
        expect(attempt(rules, held, card, 399)).toBeNull();
        expect(attempt(rules, held, card, 400)).toMatchObject({ phase: 'pick', open: [card] });
      }
    });

    test('alone and until a tap, it waits, and a tap anywhere on the table ends it', () => {
      const held = played(1, [0, 1, 2, 4], { hold: UNTIL_TAP });
      expect(rules.due(held)).toBeNull();
      expect(attempt(rules, held, HIDE, 0)).toMatchObject({ phase: 'pick', open: [] });
      expect(attempt(rules, held, 0)).toMatchObject({ phase: 'pick', open: [] });
      expect(attempt(rules, held, 5)).toMatchObject({ phase: 'pick', open: [5] });
    });

    test.each([HOLD, UNTIL_TAP])('with company, no tap turns a card during it (%i)', (hold) => {
      const held = played(2, [0, 2], { hold });
      for (const seat of [0, 1]) {
        for (const card of [0, 2, 4]) expect(attempt(rules, held, card, 1000, seat)).toBeNull();
      }
    });

    test('with company, the turn passes when it ends', () => {
      expect(played(2, [0, 2]).turn).toBe(0);
      expect(played(2, [0, 2, HIDE]).turn).toBe(1);
    });

    test('with company and until a tap, it lasts at least 0.8 s', () => {
      const held = played(2, [0, 2], { hold: UNTIL_TAP });
      expect(rules.due(held)).toBeNull();
      expect(attempt(rules, held, HIDE, 799)).toBeNull();
      expect(attempt(rules, held, HIDE, 800)).toMatchObject({ open: [], turn: 1 });
    });
  });

  test("on coming back, the clock runs at once only if a card is open or it is a bot's turn", () => {
    expect([[], [0], [0, 2], [0, 1]].map((taps) => rules.isUnderWay(played(1, taps)))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    const seats: Setup['seats'] = [{}, { bot: { level: 'easy' } }];
    expect([0, 1].map((first) => rules.isUnderWay(played(2, [], { seats, first })))).toEqual([false, true]);
  });
});

describe('the end of a game', () => {
  const ended = (size: string, seats: number, ...actions: Action[]) =>
    after(pairs, inOrder(pairs, setupOf(size, seats)), ...actions);

  test('stops the clock', () => {
    const over = ended('3', 1, 0, 1, 2, 3, 4, 5);
    expect(pairs.elapsed(over, 99_000)).toBe(600);
    expect(pairs.elapsed(ended('3', 1, 0), 99_000)).toBe(99_000);
  });

  test('ruling: equal top scores share the win', () => {
    const over = ended('6', 3, 0, 1, 2, 3, 4, 5, 6, 8, 6, 7, 8, 9, 10, 11);
    expect(pairs.outcome(over)!.map(({ won }) => won)).toEqual([true, true, false]);
  });

  test('with company, stars are 1 + round(4 × own points ÷ top points)', () => {
    const over = ended('8', 4, 0, 1, 2, 4, 2, 3, 4, 5, 6, 8, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    expect(pairs.outcome(over)).toMatchObject([
      { points: 1, stars: 2, moves: 2 },
      { points: 2, stars: 3, moves: 3 },
      { points: 5, stars: 5, moves: 5 },
      { points: 0, stars: 1, moves: 0 },
    ]);
    expect(pairs.view(over).stars).toBeNull();
  });
});
