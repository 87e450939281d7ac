import { beforeEach, expect, test } from 'vitest';
import { readBoard } from './boards.ts';
import { seenKey } from './index-keys.ts';
import { moveRow } from './move-row.ts';
import { readResults } from './results.ts';
import { saves } from './shelves.ts';
import { everything, resultOf, saveOf, startDevice, storeResults } from './testing.ts';

const result = resultOf('anns', ['ann']);
const row = { result, seat: 0 };
const placesOf = async (player: string) =>
  (await readBoard({ game: 'pairs', size: '8', company: 'alone' }, 10, player)).rows.map(({ place }) => place);

beforeEach(async () => {
  await startDevice();
  await storeResults(result);
});

test('a row moves to another player with its index keys', async () => {
  await moveRow(row, 'bob');
  expect([await placesOf('ann'), await placesOf('bob')]).toEqual([[], [1]]);
});

test('moved to somebody who has played the deal it is practice, and moved back it is ranked again', async () => {
  await storeResults(resultOf('bobs', ['bob']));
  await moveRow(row, 'bob');
  expect(await placesOf('bob')).toEqual([1, null]);
  await moveRow(row, 'ann');
  expect(await placesOf('ann')).toEqual([1]);
});

test('moved to somebody who is in the middle of that deal it is practice', async () => {
  await saves.put(saveOf('begun', ['bob'], { setup: result.setup, steps: '9:0:1' }), [[seenKey('bob', result), 1]]);
  await moveRow(row, 'bob');
  expect(await placesOf('bob')).toEqual([null]);
});

test('undoing a deletion gives nobody a second ranked row on a deal', async () => {
  const bobs = resultOf('bobs', ['bob']);
  await storeResults(bobs);
  const undo = await moveRow(row, null);
  await moveRow({ result: bobs, seat: 0 }, 'ann');
  await undo();
  expect(await placesOf('ann')).toEqual([1, null]);
});

test('nobody gets two seats in one game', async () => {
  const shared = resultOf('shared', ['ann', 'bob']);
  await storeResults(shared);
  await moveRow({ result: shared, seat: 0 }, 'bob');
  expect(await readResults(['shared'])).toEqual([shared]);
});

test('undoing a deletion leaves all as it was', async () => {
  const before = await everything();
  const undo = await moveRow(row, null);
  expect(await readResults(['anns'])).toEqual([undefined]);
  await undo();
  expect(await everything()).toEqual(before);
});
