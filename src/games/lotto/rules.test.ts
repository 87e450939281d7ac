import { describe, expect, test } from 'vitest';
import { PAUSE } from '../game.ts';
import { range } from '../lists.ts';
import { setupOf } from '../testing.ts';
import { rules as caller, shownCall } from './caller/rules.ts';
import { cardOf } from './cards.ts';
import { rules } from './rules.ts';

/** The calls come as 0, 1, 2 and so on. */
function tableWith(cards, options = {}) {
  const table = rules.deal(setupOf('3', cards.length, { options }));
  return { ...table, order: range(18), hands: table.hands.map((hand, seat) => ({ ...hand, card: cards[seat] })) };
}

/** Steps a second apart. A word is the table's, and a pair is a seat and its action. */
function after(game, start, ...steps) {
  let at = start.since;
  return steps.reduce((state, step) => {
    const [by, action] = Array.isArray(step) ? step : ['table', step];
    const next = state && game.play(state, { at: (at += 1000), by, action });
    // At the tablet, the call follows Next call a moment later.
    return next?.nextAt ? game.play(next, { by, ...game.due(next) }) : next;
  }, start);
}

const IN_ORDER = range(9);
const LINE = ['next', [0, 0], 'next', [0, 1], 'next', [0, 2]];

describe('at the tablet', () => {
  test('a line stops the calls, and Bingo! ends the game', () => {
    const table = after(rules, tableWith([IN_ORDER], { pace: 'fast' }), ...LINE);
    expect([rules.due(table), after(rules, table, 'next'), rules.outcome(table)]).toEqual([null, null, null]);
    expect(rules.outcome(after(rules, table, [0, 'bingo']))).toEqual([
      { won: true, stars: 5, time: 4600, markTime: 600 },
    ]);
  });

  test('a line is not enough for a full card', () => {
    const table = after(rules, tableWith([IN_ORDER], { win: 'full' }), ...LINE);
    expect([after(rules, table, [0, 'bingo']), rules.progress(table)]).toEqual([null, [3, 9]]);
  });

  test('a wrong square and a late mark each cost a star, and the late mark counts', () => {
    const steps = ['next', [0, 8], [0, 8], 'next', [0, 1], 'next', [0, 2], [0, 0], [0, 'bingo']];
    const table = after(rules, tableWith([IN_ORDER]), ...steps);
    expect(table.hands[0].marks.map(({ group }) => group)).toEqual([1, 2, 0]);
    expect(rules.outcome(table)).toMatchObject([{ won: true, stars: 3, markTime: 2600 }]);
  });

  test('cards that one call completes share the win, however quickly the first shouts', () => {
    const cards = [IN_ORDER, [0, 9, 10, 1, 11, 12, 2, 13, 14], [2, 9, 10, 11, 12, 13, 14, 15, 16]];
    const steps = ['next', [0, 0], [1, 0], 'next', [0, 1], [1, 3], 'next', [0, 2]];
    const table = after(rules, tableWith(cards), ...steps);
    expect(after(rules, table, [2, 'bingo'])).toBeNull();
    const scores = rules.outcome(after(rules, table, [0, 'bingo']));
    expect(scores).toMatchObject([true, true, false].map((won) => ({ won, stars: 5 })));
  });

  test('a call stays open for the chosen time, and gets it anew after a pause', () => {
    const table = after(rules, tableWith([IN_ORDER], { pace: 'normal' }), 'next');
    expect(rules.due(table)).toEqual({ at: 5400, action: 'call' });
    expect(rules.due(after(rules, table, PAUSE, 'again'))).toEqual({ at: 7400, action: 'call' });
    expect(rules.due(after(rules, tableWith([IN_ORDER]), 'next'))).toBeNull();
  });

  test('a double tap on Next call skips no call', () => {
    const press = (table, at) => rules.play(table, { at, by: 'table', action: 'next' });
    expect(press(press(tableWith([IN_ORDER]), 1000), 1300)).toBeNull();
  });

  test('can still be won when everything has been called', () => {
    const table = after(rules, tableWith([IN_ORDER]), ...range(18).map(() => 'next'));
    expect(after(rules, table, 'next')).toBeNull();
    expect(rules.outcome(after(rules, table, [0, 0], [0, 4], [0, 8], [0, 'bingo']))).toMatchObject([{ stars: 1 }]);
  });
});

describe('the caller', () => {
  const setup = setupOf('4', 0, { options: { pace: 'fast' } });
  const three = after(caller, caller.deal(setup), 'next', 'next', 'next');

  test('goes back to a missed call, waits there, and comes forward without skipping one', () => {
    const back = after(caller, three, 'back', 'back');
    expect([shownCall(back), caller.due(back), after(caller, back, 'back')]).toEqual([three.called[0], null, null]);
    expect(after(caller, back, 'next', 'next').called).toEqual(three.called);
    expect(after(caller, back, 'next', 'next', 'next').called).toHaveLength(4);
  });

  test('stands while a card is checked, and can carry on for a full card', () => {
    const checking = after(caller, three, 'check', 17);
    expect([checking.checked.card, caller.due(checking)]).toEqual([cardOf(setup, 17), null]);
    expect([0, 201, 1.5, 'next'].map((action) => after(caller, checking, action))).toEqual([null, null, null, null]);
    expect(after(caller, checking, 'for-full')).toMatchObject({ win: 'full', called: three.called, break: null });
  });

  test('calls the same cards in another order in their next game', () => {
    const [first, second] = [1, 2].map((gameNumber) => caller.deal({ ...setup, gameNumber }));
    expect(second.order).not.toEqual(first.order);
    expect(after(caller, second, 'check', 5).checked).toEqual(after(caller, first, 'check', 5).checked);
  });
});
