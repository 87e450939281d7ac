import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { gameById } from '../games/index.ts';
import { readBoard } from '../storage/boards.ts';
import { startOf } from '../storage/periods.ts';
import { players } from '../storage/shelves.ts';
import { playerOf, resultOf, setClock, startDevice, storeResults } from '../storage/testing.ts';
import { addChallenger, dateOfDeal, isDailyChallenge, readDailyBoard } from './daily.ts';

const DEAL = '20270113';

function played(player: string, day: string, seconds: number, setup = {}, rest = {}) {
  const finishedAt = new Date(`${day}T10:00`).getTime() + seconds;
  const result = resultOf(`${player}${finishedAt}`, [player], { time: seconds * 1000 }, { finishedAt, ...rest });
  return { ...result, setup: { ...result.setup, deal: `D${seconds}`, ...setup } };
}

const challenge = (name: string, seconds: number, dealt = {}, marks = {}) => ({
  dealt: { game: 'pairs', size: '8', deal: DEAL, ...dealt },
  cards: { deck: { id: 'food', name: 'Food', isPictures: true } },
  purpose: {
    kind: 'challenge',
    name,
    picture: 'fox',
    pace: [],
    score: { won: true, stars: 3, time: seconds * 1000 },
    ...marks,
  },
});

beforeEach(async () => {
  setClock('2027-01-15T12:00');
  await startDevice();
  for (const id of ['ann', 'bob', 'cy']) await players.put(playerOf(id));
});
afterEach(() => void vi.useRealTimers());

test('a day’s board has each player’s first game at the one size, and each friend’s challenge once', async () => {
  await storeResults(
    played('ann', '2027-01-13', 40, { deal: DEAL }),
    played('ann', '2027-01-14', 10, { deal: DEAL }, { practice: [true] }),
    played('bob', '2027-01-15', 30, { deal: DEAL }),
    played('cy', '2027-01-13', 5, { deal: DEAL, size: '3' }),
    played('cy', '2027-01-13', 6),
  );
  for (const one of [
    challenge('Dee', 35),
    challenge('Dee', 35),
    challenge('Eve', 1, {}, { seen: true }),
    challenge('ann', 40),
  ])
    await addChallenger(one);
  const board = await readDailyBoard(gameById('pairs')!, DEAL);
  expect(board.map(({ row, friend, place }) => [row?.result.players[0] ?? friend!.name, place])).toEqual([
    ['bob', 1],
    ['Dee', 2],
    ['ann', 3],
    ['Eve', null],
  ]);
});

test('only a challenge on the contest’s own table belongs on it', () => {
  const ways = [{}, { size: '3' }, { open: true }, { deal: 'OAK7' }];
  expect(ways.map((dealt) => isDailyChallenge(challenge('Dee', 1, dealt)))).toEqual([true, false, false, false]);
  expect(['20270113', '20270231', '99999999'].map((deal) => dateOfDeal(deal)?.getDate())).toEqual([
    13,
    undefined,
    undefined,
  ]);
});

test.each([
  ['all time', {}, ['ann 10', 'ann 20', 'ann 30', 'ann 40', 'bob 50', 'bob 60']],
  ['this month', { since: () => startOf('month') }, ['ann 20', 'ann 30', 'ann 40', 'bob 50', 'bob 60']],
  ['this week', { since: () => startOf('week') }, ['ann 30', 'ann 40', 'bob 60']],
  ['each player’s best', { isBestOnly: true }, ['ann 10', 'bob 50']],
  ['each player’s best this week', { since: () => startOf('week'), isBestOnly: true }, ['ann 30', 'bob 60']],
])('a board for %s', async (_, { since, isBestOnly }, expected) => {
  const days = {
    10: '2026-12-31',
    20: '2027-01-10',
    30: '2027-01-11',
    40: '2027-01-15',
    50: '2027-01-01',
    60: '2027-01-12',
  };
  await storeResults(
    ...Object.entries(days).map(([seconds, day]) => played(+seconds < 50 ? 'ann' : 'bob', day, +seconds)),
  );
  const { rows } = await readBoard({ game: 'pairs', size: '8', company: 'alone' }, 10, undefined, undefined, {
    since: since?.(),
    isBestOnly,
  });
  expect(rows.map(({ result }) => `${result.players[0]} ${result.scores[0]!.time / 1000}`)).toEqual(expected);
  expect(rows.map(({ place }) => place)).toEqual(expected.map((_, place) => place + 1));
});
