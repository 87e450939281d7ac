import fc from 'fast-check';
import { is, literal, object, safeParse } from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { PAUSE } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { BadSteps, readSteps, replay } from '../games/steps.ts';
import { justSetAside } from '../storage/aside.ts';
import { bin } from '../storage/bin.ts';
import { type Play, saveFormat } from '../storage/formats.ts';
import { readResults } from '../storage/results.ts';
import { players, saves } from '../storage/shelves.ts';
import { everything, startDevice } from '../storage/testing.ts';
import { outsideChanges, write } from '../storage/writing.ts';
import { bringBack } from './bring-back.ts';
import { exportCsv } from './export.ts';
import { importBackup } from './import.ts';
import {
  asFormat2,
  exported,
  mutationsOf,
  read,
  SAMPLE_BACKUP,
  SAMPLE_CSV,
  SAMPLE_DATABASE,
  samplesOf,
} from './testing.ts';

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

test('the format 1 database opens whole, and exports the same records in format 2 and the same CSV', async () => {
  await startDevice(SAMPLE_DATABASE);
  expect(await exported()).toBe(asFormat2(SAMPLE_BACKUP));
  expect(Buffer.from(await (await exportCsv()).file.arrayBuffer()).toString()).toBe(SAMPLE_CSV);
  expect(justSetAside.value).toBeNull();
  expect(saves.all.filter(({ result }) => result)).toHaveLength(1);
});

test('the format 1 backup rebuilds the same database in format 2, index keys included', async () => {
  await startDevice();
  await importBackup(sample);
  const travels = SAMPLE_DATABASE.filter(
    ([key, value]) => !key.startsWith('note/') && !(value as { result?: string }).result,
  ).map(([key, value]) => [
    key,
    is(object({ version: literal(1) }), value) ? { ...(value as object), version: 2 } : value,
  ]);
  expect((await everything()).filter(([key]) => key !== 'note/latestResult')).toEqual(travels);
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
    [{ ...late, version: 2, changedAt: 1e13 - 1 }],
    [{ ...early, version: 2, changedAt: 0, finishedAt: 0 }],
  ];
  await startDevice([
    [`player/${late.id}`, late],
    [`result/${early.id}`, early],
  ]);
  expect([players.all, await readResults([early.id])]).toEqual(mended);
  const backup = await read(JSON.stringify({ ...rest, players: [late], results: [early] }));
  expect([backup.players, backup.results]).toEqual(mended);
});

test('a window of format 1 that stays open is heard, and what it writes is read', async () => {
  await startDevice(SAMPLE_DATABASE);
  const renamed = { ...JSON.parse(SAMPLE_BACKUP).players[0], name: 'Lina' };
  await write([['player/lina', renamed]]);
  const heard = outsideChanges.value;
  const oldWindow = new BroadcastChannel('card-den');
  oldWindow.postMessage(null);
  await vi.waitFor(() => expect(outsideChanges.value).toBe(heard + 1));
  oldWindow.close();
  await players.load();
  expect(players.get('lina')).toEqual({ ...renamed, version: 2 });
});

test('the format 2 database opens whole, exports its backup and CSV, and has a player in its bin', async () => {
  await startDevice(second.database);
  expect(await exported()).toBe(second.backup);
  expect(Buffer.from(await (await exportCsv()).file.arrayBuffer()).toString()).toBe(second.csv);
  await bringBack(bin.all[0]!);
  expect((await read(await exported())).results.filter(({ players }) => players[0] === 'guest')).toHaveLength(1);
  expect(justSetAside.value).toBeNull();
});

test('the format 2 backup rebuilds its database, but for what stays on a device', async () => {
  const travels = ([key]: [string, unknown]): boolean => !/^(note|bin)/.test(key);
  await startDevice();
  await importBackup(later);
  expect((await everything()).filter(travels)).toEqual(second.database.filter(travels));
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
