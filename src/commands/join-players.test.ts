import { beforeEach, expect, test } from 'vitest';
import { importBackup } from '../backup/import.ts';
import { exported, read } from '../backup/testing.ts';
import { openBin } from '../storage/bin.ts';
import { readBoard } from '../storage/boards.ts';
import { KINDS } from '../storage/kinds.ts';
import { bringForward, currentPlayer } from '../storage/players.ts';
import { putting, readAll } from '../storage/records.ts';
import { removePlayer } from '../storage/removing.ts';
import { players, saves } from '../storage/shelves.ts';
import { playerOf, resultOf, saveOf, startDevice, storeResults } from '../storage/testing.ts';
import { write } from '../storage/writing.ts';
import { joinPlayers } from './join-players.ts';
import { restore } from './restore.ts';

function played(id: string, seats: string[], deal: string, finishedAt: number) {
  const result = resultOf(id, seats, {}, { finishedAt });
  return { ...result, setup: { ...result.setup, deal } };
}
const rowsOn = async (company) =>
  (await readBoard({ game: 'pairs', size: '8', company }, 10)).rows.map(
    ({ result, seat, place }) => `${result.players[seat]} ${result.id} ${place}`,
  );
const undo = async () => restore((await openBin()).all.find(({ label }) => label.name === 'Sam + Sammy')!);
const records = async () => {
  const { settings, ...rest } = JSON.parse(await exported(), (key, value) =>
    /^(changedAt|edits)$/.test(key) ? undefined : value,
  );
  return rest;
};

beforeEach(async () => {
  await startDevice();
  for (const [id, name] of [
    ['one', 'Sam'],
    ['two', 'Sammy'],
    ['cy', 'Cy'],
  ])
    await players.put(playerOf(id!, { name }));
  await storeResults(
    played('a', ['one'], 'SAME', 2),
    played('b', ['two'], 'SAME', 1),
    played('c', ['two'], 'OWN', 3),
    played('d', ['one', 'two'], 'BOTH', 4),
  );
  await saves.put(saveOf('going', ['two'], { steps: '9:0:1' }));
  await write(
    putting(KINDS.signatures, { version: 3, changedAt: 1, player: 'two', result: 'c', pupil: 'p', name: 'Sam' }),
  );
});

test('one player has all that was either’s, with one row in a game and one ranked row on a deal', async () => {
  bringForward(['two']);
  await joinPlayers('one', 'two');
  expect([players.all.map(({ id }) => id), currentPlayer()]).toMatchObject([
    ['cy', 'one'],
    { name: 'Sam', aliases: ['two'] },
  ]);
  expect([await rowsOn('alone'), await rowsOn('together')]).toEqual([
    ['one b 1', 'one c 2', 'one a null'],
    ['one d 1'],
  ]);
  expect([saves.all, await readAll(KINDS.signatures)]).toMatchObject([
    [{ id: 'going', players: ['one'] }],
    [{ player: 'one' }],
  ]);
});

test('a backup from before the join does not part them again', async () => {
  const backup = await read(await exported());
  await joinPlayers('one', 'two');
  await importBackup(backup);
  expect([players.all.length, await rowsOn('alone')]).toEqual([2, ['one b 1', 'one c 2', 'one a null']]);
});

test.each<[string, () => unknown]>([
  ['at once', () => {}],
  ['after the keeper was removed', () => removePlayer('one')],
  ['after the keeper was joined to a third', () => joinPlayers('cy', 'one')],
])('undoing it %s leaves all as it was', async (_, meanwhile) => {
  const before = await records();
  await joinPlayers('one', 'two');
  await meanwhile();
  await undo();
  expect([await records(), (await openBin()).all]).toEqual([before, []]);
});

test('what was played after the join is not lost by undoing it', async () => {
  await joinPlayers('one', 'two');
  await saves.put({ ...saves.all[0]!, steps: '9:0:1 9:0:2' });
  await storeResults(played('e', ['one'], 'LATER', 5));
  await undo();
  expect(saves.all).toMatchObject([{ players: ['two'], steps: '9:0:1 9:0:2' }]);
  expect(await rowsOn('alone')).toEqual(['two b 1', 'one a 2', 'two c 3', 'one e 4']);
});
