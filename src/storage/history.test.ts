import { beforeEach, expect, test } from 'vitest';
import { range } from '../games/lists.ts';
import { dayOf } from './days.ts';
import { countGames, daysInARow, recentRows } from './history.ts';
import { resultOf, startDevice, storeResults } from './testing.ts';

function playOn(days: string[]): Promise<void> {
  return storeResults(
    ...days.map((day, index) => resultOf(`r${index}`, ['ann'], {}, { day, finishedAt: Date.parse(day) + index })),
  );
}

beforeEach(() => startDevice());

test.each([
  [[], 0],
  [['2026-03-01'], 1],
  [['2026-02-27', '2026-02-28', '2026-02-28', '2026-03-01'], 3],
  [['2026-02-27', '2026-02-28'], 2],
  [['2026-02-26', '2026-02-27'], 0],
  [['2026-02-26', '2026-02-28', '2026-03-01'], 2],
  [['2026-03-01', '2031-01-01'], 1],
])('games on %j make %i days in a row on 1 March', async (days, count) => {
  await playOn(days);
  expect(await daysInARow('ann', '2026-03-01')).toBe(count);
});

test('days in a row reach back through hundreds of games', async () => {
  await playOn(range(450).map((game) => dayOf(new Date(2026, 2, 1 - Math.floor(game / 3)))));
  expect(await daysInARow('ann', '2026-03-01')).toBe(150);
  expect(await countGames('ann')).toBe(450);
});

test('recent games come latest first, for one game', async () => {
  await playOn(['2026-01-01', '2026-01-03', '2026-01-02']);
  await storeResults(resultOf('bear', ['ann'], {}, { game: 'bear', finishedAt: Date.parse('2026-01-04') }));
  expect((await recentRows('ann', 'pairs', 2)).map(({ result }) => result.id)).toEqual(['r1', 'r2']);
});
