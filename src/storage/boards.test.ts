import { beforeEach, describe, expect, test } from 'vitest';
import type { Score } from '../games/game.ts';
import { resultOf, startDevice, storeResults } from './testing.ts';
import { readBests, readBoard, readStanding } from './boards.ts';
import { boardAt, type BoardName, boardOf, boardPath, orderOf } from './index-keys.ts';
import { haveSeen } from './results.ts';

const PAIRS: BoardName = { game: 'pairs', size: '8', company: 'alone' };

async function placesOn(...board: Parameters<typeof readBoard>): Promise<[string, number | null][]> {
  return (await readBoard(...board)).rows.map(({ result, place }) => [result.id, place]);
}

beforeEach(() => startDevice());

describe('a board’s order', () => {
  const memoryWithCompany = [
    { points: 10, time: 90_000, stars: 1 },
    { points: 9, time: 9_000, stars: 1, won: false },
    { points: 9, time: 10_000, stars: 5 },
  ];
  const bingo = [
    { won: true, stars: 5, claimTime: 900, time: 99_000 },
    { won: true, stars: 5, claimTime: 1000, time: 1000 },
    { won: true, stars: 1, claimTime: 300 },
    { won: false, stars: 4, claimTime: 5000 },
    { won: false, stars: 2, claimTime: 6000 },
    { won: false, stars: 2 },
  ];
  const bestFirst: [string, 'alone' | 'together', Partial<Score>[]][] = [
    [
      'pairs',
      'alone',
      [
        { stars: 5, time: 100_000, moves: 15 },
        { stars: 4, time: 9_000, moves: 20 },
        { stars: 4, time: 10_000, moves: 16 },
        { stars: 4, time: 10_000, moves: 17 },
      ],
    ],
    [
      'bear',
      'alone',
      [
        { stars: 5, points: 9, time: 90_000 },
        { stars: 4, points: 60, time: 80_000 },
        { stars: 4, points: 57, time: 9_000, moves: 40 },
        { stars: 4, points: 57, time: 10_000, moves: 34 },
      ],
    ],
    ['pairs', 'together', memoryWithCompany],
    ['bear', 'together', memoryWithCompany],
    ['bingo', 'alone', bingo],
    ['bingo', 'together', bingo],
  ];

  test.each(bestFirst)('%s, %s', async (game, company, scores) => {
    const players = company === 'alone' ? ['ann'] : ['ann', null];
    // The better a result, the later its date and id, so that neither can account for the order.
    const results = scores.map((score, rank) =>
      resultOf(`r${9 - rank}`, players, score, { game, finishedAt: 9 - rank }),
    );
    await storeResults(...results);
    expect(await placesOn(boardOf(results[0]!), 10)).toEqual(results.map(({ id }, rank) => [id, rank + 1]));
  });

  test('of two equal results, the earlier stays ahead', async () => {
    await storeResults(resultOf('a', ['ann'], {}, { finishedAt: 10 }), resultOf('b', ['bob'], {}, { finishedAt: 9 }));
    expect(await placesOn(PAIRS, 10)).toEqual([
      ['b', 1],
      ['a', 2],
    ]);
  });

  test('practice and helped games stand below the ranked ones, with no place', async () => {
    const helped = resultOf('helped', ['ann'], { stars: 4 });
    helped.setup.seats = [{ helped: true }];
    await storeResults(
      resultOf('practice', ['ann'], { stars: 5 }, { practice: [true] }),
      helped,
      resultOf('ranked', ['ann'], { stars: 1 }),
    );
    expect(await placesOn(PAIRS, 10)).toEqual([
      ['ranked', 1],
      ['practice', null],
      ['helped', null],
    ]);
  });
});

test('a board holds one game, size and company', async () => {
  const larger = resultOf('larger', ['ann']);
  larger.setup.size = '18';
  await storeResults(
    resultOf('here', ['ann']),
    larger,
    resultOf('two', ['ann', 'bob']),
    resultOf('bear', ['ann'], {}, { game: 'bear' }),
  );
  expect(await placesOn(PAIRS, 10)).toEqual([['here', 1]]);
});

test('a board for one player, and the latest result below a short one', async () => {
  const latest = resultOf('c', ['bob'], { stars: 1 });
  await storeResults(resultOf('a', ['ann'], { stars: 5 }), resultOf('b', ['bob'], { stars: 4 }), latest);
  expect(await placesOn(PAIRS, 10, 'bob')).toEqual([
    ['b', 1],
    ['c', 2],
  ]);
  expect(await readBoard(PAIRS, 1, undefined, latest)).toMatchObject({ hasMore: true, below: [{ place: 3 }] });
  expect(await readBoard(PAIRS, 1, 'bob', latest)).toMatchObject({ hasMore: true, below: [{ place: 2 }] });
});

describe('personal bests', () => {
  test('come measure by measure from the player’s own ranked wins', async () => {
    await storeResults(
      resultOf('fast', ['ann'], { time: 20_000, moves: 30 }),
      resultOf('tidy', ['ann'], { time: 70_000, moves: 12 }),
      resultOf('practice', ['ann'], { time: 5000, moves: 8 }, { practice: [true] }),
      resultOf('lost', ['ann'], { time: 5000, moves: 8, won: false }),
      resultOf('other', ['bob'], { time: 5000, moves: 8 }),
    );
    expect(await readBests('ann', PAIRS)).toEqual({ time: 20_000, moves: 12 });
    expect(await readBests('cat', PAIRS)).toEqual({});
  });

  test('a new best says by how much; a first game or an equal one is none', async () => {
    const first = resultOf('a', ['ann'], { time: 50_000, moves: 30, points: 51 }, { game: 'bear' });
    const second = resultOf('b', ['ann'], { time: 47_000, moves: 30, points: 60 }, { game: 'bear', finishedAt: 2000 });
    await storeResults(first);
    expect(await readStanding({ result: first, seat: 0 })).toEqual({ place: 1, of: 1, gains: [] });
    await storeResults(second);
    expect(await readStanding({ result: second, seat: 0 })).toEqual({
      place: 1,
      of: 2,
      gains: [
        ['time', 3000],
        ['points', 9],
      ],
    });
    expect(await readStanding({ result: first, seat: 0 })).toEqual({ place: 2, of: 2, gains: [] });
  });
});

test('a helped win in company is listed by its score with no place, and sets no best', async () => {
  const game = resultOf('helped', ['mum', 'kid']);
  game.setup.seats[1] = { helped: true };
  game.scores = [
    { won: false, stars: 1, time: 9000, points: 0 },
    { won: true, stars: 5, time: 9000, points: 8 },
  ];
  await storeResults(game, resultOf('other', ['mum', null], { points: 5 }));
  const board = boardOf(game);
  const listed = async (length: number, player?: string) =>
    (await readBoard(board, length, player)).rows.map(({ result, seat, place }) => [result.players[seat], place]);
  expect(await listed(10)).toEqual([
    ['kid', null],
    ['mum', 1],
    ['mum', 2],
  ]);
  expect(await listed(2)).toEqual([
    ['kid', null],
    ['mum', 1],
  ]);
  expect(await listed(10, 'mum')).toEqual([
    ['mum', 1],
    ['mum', 2],
  ]);
  expect(await readBests('kid', board)).toEqual({});
});

test('teams, open cards and each deck of unlike twins have boards of their own, and such a deck its own seen deals', async () => {
  const { setup } = resultOf('pair', ['ann', 'bob']);
  const deck = { id: 'verbs', name: 'Verbs' };
  const results = [
    {},
    { setup: { ...setup, team: true } },
    { setup: { ...setup, open: true } },
    { deck },
    { deck, setup: { ...setup, open: true } },
  ].map((rest, index) => resultOf(`r${index}`, ['ann', 'bob'], {}, rest));
  await storeResults(...results.slice(0, 3));
  expect(await haveSeen(results[3]!)).toEqual([false, false]);
  await storeResults(...results.slice(3));
  for (const result of results) {
    expect(boardAt(boardPath(boardOf(result)))).toEqual(boardOf(result));
    expect((await readBoard(boardOf(result), 10)).rows.map((row) => row.result.id)).toEqual([result.id, result.id]);
  }
  expect(results.slice(0, 3).map((result) => orderOf(boardOf(result))[0])).toEqual(['points', 'stars', 'stars']);
});
