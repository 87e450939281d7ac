import { beforeEach, expect, test } from 'vitest';
import { countGames, recentRows } from './history.ts';
import { resultOf, startDevice, storeResults } from './testing.ts';

function playOn(days: string[]): Promise<void> {
  return storeResults(
    ...days.map((day, index) => resultOf(`r${index}`, ['ann'], {}, { day, finishedAt: Date.parse(day) + index })),
  );
}

beforeEach(() => startDevice());

test('recent games come latest first, for one game', async () => {
  await playOn(['2026-01-01', '2026-01-03', '2026-01-02']);
  await storeResults(resultOf('bear', ['ann'], {}, { game: 'bear', finishedAt: Date.parse('2026-01-04') }));
  expect((await recentRows('ann', 'pairs', 2)).map(({ result }) => result.id)).toEqual(['r1', 'r2']);
  expect(await recentRows('ann', ({ game }) => game === 'bear', 2)).toMatchObject([{ result: { id: 'bear' } }]);
  expect(await countGames('ann')).toBe(4);
});
