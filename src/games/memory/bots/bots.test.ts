import { describe, expect, test } from 'vitest';
import { RISK, TAKE } from '../../bear-in-mind/decks.ts';
import { rules as bear } from '../../bear-in-mind/rules.ts';
import { type Action, type Bot, LEVELS } from '../../game.ts';
import { mean, range } from '../../lists.ts';
import { rules as pairs } from '../../pairs/rules.ts';
import { luckFrom } from '../../random.ts';
import { after, botMover, inOrder, playOut, setupOf } from '../../testing.ts';
import type { MemoryRules } from '../rules.ts';
import type { Table } from '../table.ts';
import { SHORTEST_PAUSE } from './bots.ts';
import { remember, SPANS } from './forgetting.ts';

const PERFECT: Bot = { level: 'perfect' };

const answer = (rules: MemoryRules, table: Table, bot: Bot, seed = 'BOT') =>
  rules.bot(rules.view(table), table.turn, bot, luckFrom(seed));

describe.each([
  { size: '8', rules: pairs },
  { size: '18', rules: pairs },
  { size: 'small', rules: bear },
  { size: 'full', rules: bear },
])('whole games of size $size', ({ size, rules }) => {
  test.each(LEVELS)(
    'no stall: each move of %s scores, removes an obstacle or shows a card it forgot or never saw',
    (level) => {
      const span = { ...SPANS, match: SPANS.easy, perfect: Infinity }[level];
      for (const game of range(12)) {
        const setup = setupOf(size, [1, 2, 2, 2, 3, 6][game % 6], { deal: `D${game}` });
        const over = playOut(rules, setup, Array(setup.seats.length).fill(botMover(rules, { level })));
        const { shown } = rules.view(over);
        let shownBefore = 0;
        const stalls = over.moves.filter(({ seat, cards, end }) => {
          const remembered = remember(shown.slice(0, shownBefore), span, luckFrom(`${setup.deal}/${seat}`));
          shownBefore += cards.length;
          return end === 'miss' && cards.every((card) => remembered.some((showing) => showing.card === card));
        });
        expect(stalls).toEqual([]);
      }
    },
  );
});

describe('pace', () => {
  const start = inOrder(bear, setupOf('small', 2));

  test.each(LEVELS)('%s waits for its turn, and for the hold', (level) => {
    expect(bear.bot(bear.view(start), 1, { level }, luckFrom('BOT'))).toBeNull();
    expect(answer(bear, after(bear, start, 0, 2), { level })).toBeNull();
  });

  test('a bot pauses before each action, and longer after a match or at the choice', () => {
    const pauseAfter = (...actions: Action[]) => {
      const table = after(bear, start, ...actions);
      return bear.bot(bear.view(table), 0, PERFECT, () => 0)!.at - table.since;
    };
    expect([pauseAfter(), pauseAfter(0)]).toEqual([SHORTEST_PAUSE, SHORTEST_PAUSE]);
    expect([pauseAfter(0, 1), pauseAfter(6, 7)]).toEqual([SHORTEST_PAUSE + 400, SHORTEST_PAUSE + 400]);
  });
});

describe('forgetting', () => {
  const shown = range(30).map((card) => ({ card, group: card }));

  test.each(Object.entries(SPANS))('%s holds about the last %i cards', (_, span) => {
    const held = range(500).map((seed) => remember(shown, span, luckFrom(String(seed))));
    expect(mean(held.map(({ length }) => length))).toBeCloseTo(span, 0);
    expect(Math.min(...held.flat().map(({ card }) => card))).toBe(30 - 1.5 * span);
  });

  test('a forgotten card does not come back by itself', () => {
    const held = (count: number) => remember(shown.slice(0, count), 8, luckFrom('BOT')).map(({ card }) => card);
    for (const count of range(29)) expect([...held(count), count]).toEqual(expect.arrayContaining(held(count + 1)));
  });
});

describe('choosing', () => {
  // The small deck in order: duplets 0–1, 2–3, 4–5; triplets 6–8, 9–11; the quartet 12–15.
  const small = (seats: number, ...actions: Action[]) =>
    after(bear, inOrder(bear, setupOf('small', seats)), ...actions);

  test.each(LEVELS)('%s risks a twin that it remembers, and turns it', (level) => {
    expect(answer(bear, small(2, 0, 8, 6, 7), { level })!.action).toBe(RISK);
    expect(answer(bear, small(2, 0, 8, 6, 7, RISK), { level })!.action).toBe(8);
  });

  test('a forgetful bot takes rather than risk blind at long odds, and risks when it cannot lose', () => {
    expect(answer(bear, small(2, 6, 7), { level: 'hard' })!.action).toBe(TAKE);
    const lastGroup = small(2, 0, 1, 2, 3, 4, 5, 6, 7, RISK, 8, 9, 10, RISK, 11, 12, 13);
    expect(answer(bear, lastGroup, { level: 'hard' })!.action).toBe(RISK);
  });

  test('alone and with no advice, perfect gives up no point', () => {
    for (const deal of range(20)) {
      expect(playOut(bear, setupOf('full', 1, { deal: `D${deal}` }), [botMover(bear, PERFECT)]).points).toEqual([60]);
    }
  });
});
