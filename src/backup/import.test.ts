import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { addPhoto, addWords, dropEntry, textsIn } from '../decks/testing.ts';
import { removeDeck } from '../decks/commands.ts';
import { deleteForGood } from '../storage/bin.ts';
import { moveRow } from '../storage/move-row.ts';
import { changeSetting, setting } from '../storage/settings.ts';
import { collect } from './collect.ts';
import { planImport } from './merge.ts';
import { returningIn } from './returning.ts';
import { ASIDE } from '../storage/aside.ts';
import { sortedJson } from '../storage/json.ts';
import { removePlayer } from '../storage/removing.ts';
import { players, saves } from '../storage/shelves.ts';
import {
  entryOf,
  everything,
  fillDisk,
  loseDatabase,
  mendStorage,
  playerOf,
  resultOf,
  saveOf,
  startDevice,
  storeResults,
} from '../storage/testing.ts';
import { write } from '../storage/writing.ts';
import { exportBackup } from './export.ts';
import { importBackup } from './import.ts';
import {
  contentsOf,
  exported,
  mutationsOf,
  NOTHING,
  outcomeOf,
  read,
  SAMPLE_BACKUP,
  SAMPLE_DATABASE,
  samplesOf,
} from './testing.ts';

const importText = async (text: string): Promise<unknown> =>
  importBackup(await read(text), { takesDeviceSettings: true });

async function afterRoundTrip(): Promise<string> {
  const text = await exported();
  await startDevice();
  await importText(text);
  return exported();
}

beforeEach(() => startDevice());

test('export, import into an empty profile and export again give the same file', async () => {
  await startDevice(SAMPLE_DATABASE);
  await players.put(playerOf('ann'));
  await saves.put(saveOf('going', ['ann']));
  await saves.put(saveOf('ended', ['ann', null]));
  await storeResults(resultOf('ended-elsewhere', ['ann', null]));
  expect(await exported()).toBe(await afterRoundTrip());
});

test('importing again changes nothing, even with the keys in another order', async () => {
  await importText(SAMPLE_BACKUP);
  const before = await everything();
  expect(await importText(sortedJson(JSON.parse(SAMPLE_BACKUP)))).toEqual(NOTHING);
  expect(await everything()).toEqual(before);
});

test('a backup brings a removed player back with all their rows', async () => {
  await importText(SAMPLE_BACKUP);
  const before = await everything();
  await removePlayer('zoe');
  await importText(SAMPLE_BACKUP);
  expect((await everything()).filter(([key]) => !key.startsWith('bin'))).toEqual(before);
});

test('a replaced result leaves no index key behind', async () => {
  await storeResults(resultOf('r', ['ann']));
  await importBackup(contentsOf({ results: [resultOf('r', ['bob'], {}, { changedAt: 2 })] }));
  expect((await everything()).map(([key]) => key).filter((key) => key.includes('ann'))).toEqual([
    'seen/ann/pairs/8/TEST',
  ]);
});

test.each([
  ['full', () => fillDisk(20)],
  ['noStorage', loseDatabase],
])('an import refused as %s changes nothing', async (reason, breakStorage) => {
  await storeResults(resultOf('r', ['ann']));
  const before = await everything();
  breakStorage();
  expect(await outcomeOf(importText(SAMPLE_BACKUP))).toBe(reason);
  await mendStorage();
  expect(await everything()).toEqual(before);
  expect(players.all).toEqual([]);
});

test('on a full disk, a backup holds what is stored and what waits', async () => {
  await storeResults(resultOf('stored', ['ann']));
  fillDisk();
  await storeResults(resultOf('waiting', ['ann']));
  expect((await exportBackup()).isPartial).toBe(false);
  expect((await read(await exported())).results).toMatchObject([{ id: 'stored' }, { id: 'waiting' }]);
});

test('with the database out of reach, a backup holds what is in memory and says so', async () => {
  await players.put(playerOf('ann'), [['result/stored', resultOf('stored', ['ann'])]]);
  loseDatabase();
  await storeResults(resultOf('waiting', ['ann']));
  const { file, isPartial } = await exportBackup();
  expect([isPartial, file.name]).toEqual([true, expect.stringContaining('partial')]);
  expect(await read(await file.text())).toMatchObject({ players: [{ id: 'ann' }], results: [{ id: 'waiting' }] });
});

test('damaged records travel as set aside, and the backup still imports', async () => {
  await saves.put(saveOf('broken', ['ann'], { steps: '0:0:999' }));
  await write([
    ['result/torn', { id: 'torn' }],
    ['player/odd', 'text'],
    ['entry/huge', { size: 1n }],
    ['seen/?', 1],
    [`${ASIDE}stray`, 5],
  ]);
  const text = await exported();
  expect((await read(text)).aside.map(({ key }) => key)).toEqual(['player/odd', 'result/torn', 'save/pairs/ann']);
  expect(await afterRoundTrip()).toBe(text);
});

test('whatever the reader accepts can be imported and backed up again', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(...[1, 2, 3].map((version) => mutationsOf(JSON.parse(samplesOf(version).backup)))),
      async (backup) => {
        await startDevice();
        if ((await outcomeOf(importText(JSON.stringify(backup)))) !== 'accepted') return;
        expect(await outcomeOf(read(await exported()))).toBe('accepted');
      },
    ),
    { numRuns: 100 },
  );
});

test('what belongs to a device stays as it is, unless somebody asks for the other’s', async () => {
  changeSetting('language', 'de');
  changeSetting('recentPlayers', ['bob']);
  changeSetting('showPace', true);
  const backup = await read(await exported());
  await startDevice();
  changeSetting('recentPlayers', ['ann']);
  await importBackup(backup);
  expect([setting('language'), setting('recentPlayers'), setting('showPace')]).toEqual(['auto', ['ann'], true]);
  changeSetting('language', 'fr');
  await importBackup(backup, { takesDeviceSettings: true });
  expect([setting('language'), setting('recentPlayers')]).toEqual(['de', ['ann']]);
});

test('what was removed here is listed by name, and stays away if it is unticked', async () => {
  const result = resultOf('r', ['ann', 'bob']);
  await Promise.all(['ann', 'bob', 'cat'].map((id) => players.put(playerOf(id))));
  await storeResults(result, resultOf('cats', ['cat']));
  await addWords('verbs', [entryOf('go'), entryOf('see')]);
  await addPhoto('pets', 'Rex');
  const backup = await read(await exported());
  await deleteForGood((await removePlayer('cat'))!);
  await deleteForGood((await removeDeck('pets'))!);
  await dropEntry('verbs', 'go');
  await moveRow({ result, seat: 1 }, null);

  const [before, ours] = [await exported(), await collect()];
  const returning = returningIn(planImport(ours, backup), ours.removed);
  expect(returning.map(({ label }) => label.name ?? label.kind)).toEqual(['cat', 'pets', 'go – GO', 'result']);
  await importBackup(backup, { declined: returning.map(({ key }) => key) });
  expect(await exported()).toBe(before);
  expect((await everything()).filter(([key]) => key.startsWith('media/'))).toEqual([]);
  await importBackup(backup);
  expect([await textsIn('verbs'), await textsIn('pets'), players.all.length]).toEqual([
    ['go/GO', 'see/SEE'],
    ['Rex/Rex'],
    3,
  ]);
});
