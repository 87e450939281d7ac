import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { moveRow } from './move-row.ts';
import { storeFinished } from './saves.ts';
import { readEntries, under } from './reading.ts';
import { readSummary, type Summary } from './summaries.ts';
import { fillDisk, playerOf, resultOf, saveOf, setClock, startDevice, storeResults } from './testing.ts';
import { trouble, write } from './writing.ts';

let reads = 0;
const games: Summary<string[]> = {
  name: 'games',
  wants: ({ game }) => game === 'pairs',
  start: () => [],
  add: (ids, { result }) => (reads++, [...ids, result.id.split('-')[0]!]),
};

/** The summary, and how many rows were read for it. */
async function summary(): Promise<[string, number]> {
  reads = 0;
  return [(await readSummary('ann', games)).join(), reads];
}

async function play(id: string, day: string, game = 'pairs'): Promise<void> {
  setClock(day);
  storeFinished(saveOf(id, ['ann'], { game }), resultOf(id, ['ann']).scores);
  await write([]);
  await vi.waitFor(async () => {
    const kept = await readEntries(under('summary/'));
    expect(kept.filter(([, { until }]) => until >= Date.parse(day))).toEqual([]);
  });
}

beforeEach(async () => {
  await startDevice([['player/ann', playerOf('ann')]]);
  await play('a', '2027-01-01');
  await play('bear', '2027-01-02', 'bear');
  await play('b', '2027-01-03');
});
afterEach(() => void vi.useRealTimers());

test('each wanted row is read once, the oldest first', async () => {
  expect(await summary()).toEqual(['a,b', 2]);
  expect(await summary()).toEqual(['a,b', 0]);
  await play('c', '2027-01-04');
  expect(await summary()).toEqual(['a,b,c', 1]);
});

test('a game at 2099 hides no later one, and costs one read', async () => {
  await play('future', '2099-01-01');
  await summary();
  await play('c', '2027-01-04');
  expect((await summary())[0]).toBe('a,b,c,future');
  await play('d', '2027-01-05');
  expect(await summary()).toEqual(['a,b,c,d,future', 2]);
});

test('a game under a clock that was set back is not passed over', async () => {
  await summary();
  await play('early', '2020-01-01');
  setClock('2027-01-04');
  expect((await summary())[0]).toBe('early,a,b');
});

test('a row that is moved in is counted', async () => {
  const result = resultOf('moved', ['bob']);
  await storeResults(result);
  await summary();
  await moveRow({ result, seat: 0 }, 'ann');
  expect((await summary())[0]).toBe('moved,a,b');
});

test('a summary that cannot be stored is right, and no trouble', async () => {
  fillDisk();
  expect([await summary(), trouble.value]).toEqual([['a,b', 2], null]);
});
