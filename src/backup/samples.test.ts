import fc from 'fast-check';
import { safeParse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { PAUSE } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { BadSteps, readSteps, replay } from '../games/steps.ts';
import { deckOf, textsIn } from '../decks/testing.ts';
import { readSheets, renameSheet } from '../sending/sheets.ts';
import { justSetAside } from '../storage/aside.ts';
import { openBin } from '../storage/bin.ts';
import { type Play, saveFormat } from '../storage/formats.ts';
import { KINDS } from '../storage/kinds.ts';
import { readResults } from '../storage/results.ts';
import { players, saves } from '../storage/shelves.ts';
import { everything, startDevice } from '../storage/testing.ts';
import { VERSION } from '../storage/version.ts';
import { bringBack } from './bring-back.ts';
import { exportCsv } from './export.ts';
import { importBackup } from './import.ts';
import { exported, mutationsOf, read, SAMPLE_BACKUP, SAMPLE_DATABASE, samplesOf } from './testing.ts';

async function opened({ game, setup, steps }: Play) {
  const rules = await gameById(game)!.loadRules();
  const state = replay(rules, setup, readSteps(steps));
  return { view: rules.view(state), progress: rules.progress(state), scores: rules.outcome(state) };
}

const sample = await read(SAMPLE_BACKUP);
const second = samplesOf(2);
const later = await read(second.backup);
const [allSaves, allResults] = [
  [...sample.saves, ...later.saves],
  [...sample.results, ...later.results],
];
const played = [...allSaves, ...allResults].flatMap(({ steps }) => readSteps(steps));

describe.each([1, 2, 3])('format %i', (version) => {
  const { database, backup, csv } = samplesOf(version);
  const csvNow = async () => Buffer.from(await (await exportCsv()).file.arrayBuffer()).toString();

  test('its database opens whole, with every record and photo of its backup and the same CSV', async () => {
    await startDevice(database);
    const [file, old] = [await exported(), JSON.parse(backup)];
    const now = JSON.parse(file);
    for (const list of ['players', 'settings', 'saves', 'results']) {
      const kept = old[list].map(({ version, faces, entries, ...rest }) => rest);
      expect(now[list]).toEqual(kept.map((record) => expect.objectContaining(record)));
    }
    for (const play of [...old.saves, ...old.results]) {
      const { entries = [] } = [...now.saves, ...now.results].find(({ id }) => id === play.id);
      const ids = play.entries?.map(({ id }) => id) ?? play.faces?.map((face) => face.replace('photo:', '')) ?? [];
      expect(entries.map(({ id }) => id)).toEqual(ids);
    }
    expect([now.seen, now.aside]).toEqual([old.seen, old.aside]);
    expect(new Set(file.match(/data:[^"]+/g))).toEqual(new Set(backup.match(/data:[^"]+/g)));
    expect([await csvNow(), justSetAside.value]).toEqual([csv, null]);
  });

  test('its backup rebuilds the same database, index keys included, but for what stays on a device', async () => {
    const travels = async () =>
      (await everything()).filter(
        ([key, value]) =>
          !/^(note|bin|removed|former|loose|summary)/.test(key) && !(key.startsWith('save/') && Object(value).result),
      );
    await startDevice(database);
    const opened = await travels();
    await startDevice();
    await importBackup(await read(backup), { takesDeviceSettings: true });
    expect(await travels()).toEqual(opened);
  });
});

test('the newest sample holds a record of every kind', () => {
  const { database } = samplesOf(VERSION);
  const lacking = Object.values(KINDS).filter(({ prefix }) => !database.some(([key]) => key.startsWith(prefix)));
  expect(lacking).toEqual([]);
});

test('format 1’s game that has ended is still there, for its end dialog', async () => {
  await startDevice(SAMPLE_DATABASE);
  expect(saves.all.filter(({ result }) => result)).toHaveLength(1);
});

test('the upgrade recovers what format 1 wrote under a wrong clock, from the database and from a backup', async () => {
  const {
    players: [player],
    results: [result],
    ...rest
  } = JSON.parse(SAMPLE_BACKUP);
  const [late, early] = [
    { ...player, changedAt: 1e13 },
    { ...result, changedAt: -5, finishedAt: -5 },
  ];
  const mended = [
    [{ ...late, version: 3, changedAt: 1e13 - 1 }],
    [{ id: early.id, version: 3, changedAt: 0, finishedAt: 0 }],
  ];
  await startDevice([
    [`player/${late.id}`, late],
    [`result/${early.id}`, early],
  ]);
  expect([players.all, await readResults([early.id])]).toMatchObject(mended);
  const backup = await read(JSON.stringify({ ...rest, players: [late], results: [early] }));
  expect([backup.players, backup.results]).toMatchObject(mended);
});

test('format 2’s decks, class sheet and bin open whole', async () => {
  await startDevice(second.database);
  expect(await deckOf('garden')).toMatchObject({
    name: 'Garden',
    filler: 'animals',
    entries: [{ sides: [{ name: 'Sunrise' }, {}] }],
  });
  expect(await textsIn('german')).toEqual(['der Hund/the dog', 'die Sonne/Sonne', 'der Fuchs/fox', '=1+1/<b>x</b>']);
  const [{ pupils, faces, version, entries, ...sheet }] = JSON.parse(second.backup).sheets;
  expect(await readSheets()).toMatchObject([
    { ...sheet, entries: { length: entries.length }, pupils: pupils.toSorted((a, b) => a.id.localeCompare(b.id)) },
  ]);
  await bringBack((await openBin()).all[0]!);
  expect((await read(await exported())).results.filter(({ players }) => players[0] === 'guest')).toHaveLength(1);
  expect(justSetAside.value).toBeNull();
});

test('a sheet keeps its name when a copy of format 2 that was used later is imported', async () => {
  await startDevice(second.database);
  await renameSheet('OAK7-pairs-4-open', 'Class 3b');
  const old = JSON.parse(second.backup);
  const [{ changedAt }] = await readSheets();
  old.sheets[0].changedAt = changedAt + 1000;
  await importBackup(await read(JSON.stringify(old)));
  expect(await readSheets()).toMatchObject([{ name: 'Class 3b' }]);
});

test('each sample result replays to its scores', async () => {
  for (const result of allResults) expect((await opened(result)).scores).toEqual(result.scores);
});

describe.each(allSaves)('the sample save $id of $game', (save) => {
  test('opens where it was left', async () => {
    expect(await opened(save)).toMatchObject({ progress: save.progress, scores: null });
  });

  test('when fuzzed, opens, fails its format or has bad steps', async () => {
    const words = save.steps.split(' ');
    const actions = [...new Set(['999', 'constructor', PAUSE, ...played.map(({ action }) => action)])];
    const word = fc
      .tuple(fc.nat(9000), fc.constantFrom('0', '1', '9', 't'), fc.constantFrom(...actions))
      .map((parts) => parts.join(':'));
    const otherSteps = fc
      .tuple(fc.nat(words.length), fc.nat(words.length), fc.array(fc.oneof(word, word, fc.string()), { maxLength: 2 }))
      .map(([at, length, others]) => ({ ...save, steps: words.toSpliced(at, length, ...others).join(' ') }));
    await fc.assert(
      fc.asyncProperty(fc.oneof(mutationsOf(save), otherSteps), async (stored) => {
        const { success, output } = safeParse(saveFormat, stored);
        if (success) await opened(output).catch((cause) => expect(cause).toBeInstanceOf(BadSteps));
      }),
      { numRuns: 400 },
    );
  });
});
