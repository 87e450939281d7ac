import { beforeEach, expect, test } from 'vitest';
import { readBoard } from './boards.ts';
import { deleteForGood } from './bin.ts';
import { moveRow } from './move-row.ts';
import { removePlayer } from './removing.ts';
import { readResults } from './results.ts';
import { players, saves } from './shelves.ts';
import { everything, playerOf, resultOf, saveOf, startDevice, storeResults } from './testing.ts';

const alone = resultOf('alone', ['ann']);
const shared = resultOf('shared', ['ann', 'bob']);

beforeEach(async () => {
  await startDevice();
  await Promise.all([
    ...['ann', 'bob'].map((id) => players.put(playerOf(id))),
    ...[saveOf('s1', ['ann', 'bob']), saveOf('s2', ['bob'])].map((save) => saves.put(save)),
    storeResults(alone, shared),
  ]);
});

test('deleting a player for good leaves no trace of them, and the others keep their rows and games', async () => {
  await deleteForGood((await removePlayer('ann'))!);
  expect(JSON.stringify(await everything())).not.toContain('ann');
  expect(await readResults(['alone', 'shared'])).toEqual([undefined, { ...shared, players: [null, 'bob'] }]);
  expect((await readBoard({ game: 'pairs', size: '8', company: 'together' }, 10)).rows).toMatchObject([{ seat: 1 }]);
  expect(saves.all.map(({ id }) => id)).toEqual(['s2']);
});

test('a row moves to another player with its index keys', async () => {
  await moveRow({ result: alone, seat: 0 }, 'bob');
  const board = { game: 'pairs', size: '8', company: 'alone' } as const;
  expect((await readBoard(board, 10, 'ann')).rows).toEqual([]);
  const [row] = (await readBoard(board, 10, 'bob')).rows;
  expect(row!.result.changedAt).toBeGreaterThan(alone.changedAt);
});
