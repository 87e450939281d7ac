import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { justSetAside } from './aside.ts';
import { countGames, recentRows } from './history.ts';
import { latestSave } from './players.ts';
import { storeFinished, storeSave } from './saves.ts';
import { loadShelves, players } from './shelves.ts';
import { everything, playerOf, resultOf, saveOf, setClock, startDevice, storeResults } from './testing.ts';
import { LAST_DATE } from './version.ts';

const TODAY = '2027-01-10';

beforeEach(() => {
  setClock(TODAY);
  return startDevice([['player/ann', playerOf('ann')]]);
});
afterEach(() => void vi.useRealTimers());

test('saving a record unchanged gives it no new time', async () => {
  const before = await everything();
  await players.put(playerOf('ann'));
  expect(await everything()).toEqual(before);
});

test.each(['2099-01-01', '2026-12-01', '1969-01-01'])(
  'Continue opens the game played last, around a day at %s',
  (wrong) => {
    const play = (id: string, seats: (string | null)[], day: string) => {
      setClock(day);
      storeSave(saveOf(id, seats), false);
      return latestSave('pairs')!.id;
    };
    expect(play('before', ['ann'], TODAY)).toBe('before');
    expect(play('during', ['ann', null], wrong)).toBe('during');
    setClock('2027-01-12');
    expect(latestSave('pairs')!.id).toBe('during');
    expect(play('after', ['ann'], '2027-01-12')).toBe('after');
  },
);

test.each([
  ['before 1970', -1e9],
  ['past the last date', LAST_DATE + 1e9],
  ['that is right', TODAY],
])('a clock %s and a stamp at the top of its range damage nothing', async (_, time) => {
  await startDevice([['player/ann', playerOf('ann', { changedAt: LAST_DATE })]]);
  setClock(time);
  await players.put(playerOf('ann', { name: 'Anna' }));
  storeFinished(saveOf('game', ['ann']), resultOf('any', ['ann']).scores);
  await loadShelves();
  expect([players.get('ann')?.name, await countGames('ann')]).toEqual(['Anna', 1]);
  expect(await recentRows('ann', 'pairs', 5)).toHaveLength(1);
  expect(justSetAside.value).toBeNull();
});

test('a result dated 2099 is not the most recent', async () => {
  await storeResults(
    ...['2099-01-01', TODAY].map((day) => resultOf(day, ['ann'], {}, { finishedAt: Date.parse(day) })),
  );
  expect((await recentRows('ann', 'pairs', 2)).map(({ result }) => result.id)).toEqual([TODAY, '2099-01-01']);
});
