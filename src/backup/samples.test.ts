import fc from 'fast-check';
import { safeParse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { gameById, tables } from '../games/index.ts';
import { BadSteps, readSteps, replay } from '../games/steps.ts';
import { justSetAside } from '../storage/aside.ts';
import { type Play, saveFormat } from '../storage/formats.ts';
import { saves } from '../storage/shelves.ts';
import { everything, startDevice } from '../storage/testing.ts';
import { exportCsv } from './export.ts';
import { importBackup } from './import.ts';
import { exported, mutationsOf, read, SAMPLE_BACKUP, SAMPLE_CSV, SAMPLE_DATABASE } from './testing.ts';

async function opened({ game, setup, steps }: Play) {
  const { rules } = await gameById(game)!.load();
  const state = replay(rules, setup, readSteps(steps));
  return { view: rules.view(state), progress: rules.progress(state), scores: rules.outcome(state) };
}

const sample = await read(SAMPLE_BACKUP);

test('the sample database opens whole, and exports the sample backup and CSV', async () => {
  await startDevice(SAMPLE_DATABASE);
  expect(await exported()).toBe(SAMPLE_BACKUP);
  expect(Buffer.from(await (await exportCsv()).file.arrayBuffer()).toString()).toBe(SAMPLE_CSV);
  expect(justSetAside.value).toBeNull();
  expect(saves.all.filter(({ result }) => result)).toHaveLength(1);
});

test('the sample backup rebuilds the sample database, index keys included', async () => {
  await startDevice();
  await importBackup(sample);
  const travels = SAMPLE_DATABASE.filter(
    ([key, value]) => !key.startsWith('note/') && !(value as { result?: string }).result,
  );
  expect((await everything()).filter(([key]) => key !== 'note/latestResult')).toEqual(travels);
});

test('each sample result replays to its scores', async () => {
  for (const result of sample.results) expect((await opened(result)).scores).toEqual(result.scores);
});

describe.each(tables.map(({ id }) => id))('the sample save of %s', (game) => {
  const save = sample.saves.find((each) => each.game === game)!;

  test('opens where it was left', async () => {
    expect(await opened(save)).toMatchObject({ progress: save.progress, scores: null });
  });

  test('when fuzzed, opens, fails its format or has bad steps', async () => {
    const words = save.steps.split(' ');
    const actions = [
      '0',
      '5',
      '35',
      '999',
      'hide',
      'take',
      'risk',
      'call',
      'close',
      'next',
      'bary',
      'bingo',
      'pause',
      'check',
      'constructor',
    ];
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
      { numRuns: 2000 },
    );
  });
});
