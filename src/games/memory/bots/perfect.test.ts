import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { POINTS } from '../../bear-in-mind/decks.ts';
import { rules as bear } from '../../bear-in-mind/rules.ts';
import type { Action, Bot } from '../../game.ts';
import { range } from '../../lists.ts';
import { rules as pairs } from '../../pairs/rules.ts';
import { luckFrom, shuffled } from '../../random.ts';
import { after, inOrder, playOut, setupOf } from '../../testing.ts';
import { Adviser } from '../coach/adviser.ts';
import { advisedMover, freshTable, playPlainly, think } from '../coach/testing.ts';
import type { MemoryRules } from '../rules.ts';
import type { Table } from '../table.ts';

const PERFECT: Bot = { level: 'perfect' };

let workers: FakeWorker[];

class FakeWorker {
  asked = [];
  isEnded = false;
  constructor() {
    workers.push(this);
  }
  postMessage(question) {
    this.asked.push(question);
    queueMicrotask(() => this.answer(structuredClone(question)));
  }
  answer(question) {
    this.onmessage({ data: think(question) });
  }
  terminate() {
    this.isEnded = true;
  }
}

beforeEach(() => {
  workers = [];
  vi.stubGlobal('Worker', FakeWorker);
});

afterEach(() => {
  for (const rules of [pairs, bear]) rules.release!();
  vi.unstubAllGlobals();
});

async function consulted(rules: MemoryRules, table: Table): Promise<Action> {
  await rules.consult!(rules.view(table), table.turn, PERFECT);
  return rules.bot(rules.view(table), table.turn, PERFECT, luckFrom('BOT'))!.action;
}

// Pairs in order: a miss on even cards shows one card of each of two pairs.
const twelvePairs = (...actions: Action[]) => after(pairs, inOrder(pairs, setupOf('12', 2)), ...actions);
const evens = (count: number) => range(count).map((pair) => 2 * pair);

test('in Pairs, perfect turns a known card rather than show a new one, where that pays', async () => {
  expect(evens(8)).toContain(await consulted(pairs, twelvePairs(...evens(8), 16)));
});

test('in Pairs, perfect declines a known twin where that pays, and only there', async () => {
  expect(evens(11).slice(1)).toContain(await consulted(pairs, twelvePairs(...evens(11), 0, 1)));
  expect(await consulted(pairs, twelvePairs(...evens(10), 1))).toBe(0);
});

test.each([2, 3])('with %i seats, unseen cards change neither its question nor its move', async (seats) => {
  const tables: Table[] = [];
  const movers = [advisedMover(POINTS), ...Array(seats - 1).fill(playPlainly)];
  playOut(bear, setupOf('small', seats), movers, (table) => table.phase !== 'hold' && tables.push(table));
  for (const table of tables) {
    const seen = [...table.moves.flatMap(({ cards }) => cards), ...table.open];
    const unseen = range(16).filter((card) => !seen.includes(card));
    const others = shuffled(unseen, String(table.since));
    const groups = table.groups.map((group, card) => table.groups[others[unseen.indexOf(card)]!] ?? group);
    expect(await consulted(bear, { ...table, groups })).toBe(await consulted(bear, table));
    expect(workers[0]!.asked.at(-1)).toEqual(workers[0]!.asked.at(-2));
  }
});

test('only perfect starts the worker, and off its turn it asks once and keeps nobody waiting', () => {
  const view = bear.view(bear.deal(setupOf('small', 2)));
  expect(bear.consult!(view, 0, { level: 'hard' })).toBeUndefined();
  expect(workers).toEqual([]);
  expect([bear.consult!(view, 1, PERFECT), bear.consult!(view, 1, PERFECT)]).toEqual([undefined, undefined]);
  expect(workers.map(({ asked }) => asked.length)).toEqual([1]);
});

test('the bot and the review share one worker, which ends when the last of them has left', async () => {
  const review = new Adviser();
  await consulted(pairs, twelvePairs());
  const answer = review.ask({ stakes: { points: POINTS, seats: 2 }, situations: [freshTable([2])] });
  pairs.release!();
  expect(await answer).toMatchObject([{ prospects: [2, -2] }]);
  expect(workers).toMatchObject([{ isEnded: false }]);
  review.leave();
  expect(workers).toMatchObject([{ isEnded: true }]);
});

test.each([
  ['is missing', undefined],
  [
    'fails to load',
    class extends FakeWorker {
      answer() {
        this.onerror(new Event('error'));
      }
    },
  ],
])('if the worker %s, perfect plays on by its rule of thumb', async (_, broken) => {
  vi.stubGlobal('Worker', broken);
  expect(await consulted(pairs, twelvePairs(...evens(11), 0, 1))).toBe(0);
  expect(workers.filter(({ isEnded }) => !isEnded)).toEqual([]);
});
