import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { bringBack } from '../backup/bring-back.ts';
import { collect } from '../backup/collect.ts';
import { exported, mutationsOf, outcomeOf, read, SAMPLE_BACKUP, Tablet } from '../backup/testing.ts';
import { joinPlayers } from '../commands/join-players.ts';
import { removeDeck } from '../decks/commands.ts';
import { addPhoto, addWords, dropEntry, editSide, entriesOf, textsIn } from '../decks/testing.ts';
import { range } from '../games/lists.ts';
import { FrameReader } from '../sending/frames.ts';
import { openBin } from '../storage/bin.ts';
import { remove, removePlayer } from '../storage/removing.ts';
import { moveRow } from '../storage/move-row.ts';
import { currentPlayer } from '../storage/players.ts';
import { changeSetting, setting } from '../storage/settings.ts';
import { players, saves } from '../storage/shelves.ts';
import {
  everything,
  fillDisk,
  mendStorage,
  playerOf,
  resultOf,
  saveOf,
  setClock,
  startDevice,
  storeResults,
} from '../storage/testing.ts';
import { fromColumns, toColumns } from './columns.ts';
import { readMessage } from './message.ts';
import { answer, opening } from './showing.ts';
import { printOf, setBehind, sketchOf } from './sketch.ts';
import { offerOf } from './taking.ts';
import { messageOf, swap, takeIn } from './testing.ts';

let [phone, tablet]: Tablet[] = [];
let hours = 0;
const later = (): void => setClock(Date.parse('2027-01-01') + ++hours * 3_600_000);
const on = (device: Tablet, work) => (later(), device.use(work));
const onBoth = async (work) => [await phone.use(work), await tablet.use(work)];
const play = (id, ...seated) => {
  const result = resultOf(`${id}-1`, seated);
  return storeResults({ ...result, setup: { ...result.setup, deal: id.toUpperCase() } });
};
const resultIds = async () => (await collect()).results.map(({ id }) => id);
const binned = async () => (await openBin()).all.map(({ label }) => label.kind);

/** By their numbers, for each showing. The players go along every time. */
const carried = (showings) =>
  showings.map(({ contents: { players, clock, ...lists }, head }) =>
    Object.fromEntries(
      Object.entries({ ...lists, verdicts: head.verdicts }).flatMap(([list, { length }]) =>
        length ? [[list, length]] : [],
      ),
    ),
  );

/** Sam has another id on each. */
beforeEach(async () => {
  [phone, tablet] = [new Tablet(), new Tablet()];
  await on(phone, async () => {
    await players.put(playerOf('sam1', { name: 'Sam' }));
    await players.put(playerOf('zoe'));
    await play('one', 'sam1', 'zoe');
    await addWords('words', entriesOf('Hund/dog', 'Katze/cat'));
  });
  await on(tablet, () => players.put(playerOf('sam2', { name: 'Sam' })).then(() => play('two', 'sam2')));
  await swap(phone, tablet);
});
afterEach(() => void vi.useRealTimers());

describe('between devices that have swapped', () => {
  test.each([0, 1])('a second swap carries nothing, whichever begins (%i)', async (first) => {
    expect(await onBoth(resultIds)).toEqual(Array(2).fill(['one-1', 'two-1']));
    expect(carried(await (first ? swap(tablet, phone) : swap(phone, tablet)))).toEqual([{}, {}]);
  });

  test('only what the other lacks travels, in two showings', async () => {
    await on(phone, () => play('three', 'sam1').then(() => editSide('words', '0', 1, 'hound')));
    await on(tablet, () => addPhoto('pets', 'Rex'));
    expect(carried(await swap(phone, tablet))).toEqual([
      { results: 1, decks: 1, entries: 1 },
      { decks: 1, entries: 1, media: 2 },
    ]);
    expect((await phone.backup()).media).toHaveLength(2);
    expect(await tablet.use(() => textsIn('words'))).toEqual(['Hund/hound', 'Katze/cat']);
  });

  test('far more changes on both sides than a sketch holds still travel alone', async () => {
    const many = (word) => entriesOf(...range(500).map((row) => `${word} ${row}/${row}`));
    await on(phone, () => addWords('verbs', many('verb')));
    await on(tablet, () => addWords('nouns', many('noun')));
    expect(carried(await swap(phone, tablet))).toEqual(Array(2).fill({ decks: 1, entries: 500 }));
    await on(phone, () => removeDeck('verbs'));
    await on(tablet, () => addWords('others', many('other')));
    expect(carried(await swap(phone, tablet))).toEqual([{ verdicts: 1 }, { decks: 1, entries: 500 }]);
  });

  test('a third device needs no third showing either', async () => {
    await swap(phone, new Tablet());
    await on(phone, () => play('three', 'sam1'));
    await swap(phone, new Tablet());
    expect(carried(await swap(phone, tablet))).toEqual([{ results: 1 }, {}]);
  });

  test('an answer that was never read costs one more showing the next time', async () => {
    await on(tablet, () => play('three', 'sam2'));
    await swap(phone, tablet, { most: 1 });
    expect(carried(await swap(tablet, phone))).toEqual([{}, {}, { results: 1 }]);
  });

  test.each([0, 1])('two players who were joined on one become one on both, whichever begins (%i)', async (first) => {
    await on(phone, () => players.put(playerOf('sammy')).then(() => play('three', 'sammy')));
    await swap(phone, tablet);
    await on(phone, () => joinPlayers('sam1', 'sammy'));
    await (first ? swap(tablet, phone) : swap(phone, tablet));
    expect(await onBoth(() => players.all.map(({ name }) => name))).toEqual(Array(2).fill(['Sam', 'zoe']));
    expect((await tablet.backup()).results.map(({ players }) => players[0])).toEqual(Array(3).fill('sam2'));
    expect(carried(await swap(phone, tablet))).toEqual([{}, {}]);
  });

  test('a swap ends though somebody refuses such a join, and does not call the two level', async () => {
    await on(phone, () => players.put(playerOf('sammy')));
    await swap(phone, tablet);
    await on(phone, () => joinPlayers('sam1', 'sammy'));
    const read = await swap(phone, tablet, { choose: () => ({ joins: [] }) });
    expect(read.length).toBeLessThanOrEqual(4);
    expect(await [phone, tablet][read.length % 2].use(() => answer(read.at(-1)))).toBe('apart');
    expect(await onBoth(() => players.all.length)).toEqual([2, 3]);
  });

  test('each keeps its own settings, and who is playing', async () => {
    await on(phone, () => players.put(playerOf('abe')).then(() => changeSetting('theme', 'dark')));
    await swap(phone, tablet);
    expect(await tablet.use(() => [setting('theme'), currentPlayer().id])).toEqual(['auto', 'sam2']);
  });

  test('a game that was finished or given up on one is over on both, and the next takes its place', async () => {
    const begun = (id, player) => saveOf(id, [player], { steps: '500:0:0' });
    await on(phone, () => Promise.all([saves.put(begun('ends', 'sam1')), saves.put(begun('dropped', 'zoe'))]));
    await swap(phone, tablet);
    await on(phone, async () => {
      await play('ends', 'sam1');
      await remove('saves', begun('dropped', 'zoe'));
      await Promise.all([saves.put(saveOf('next', ['sam1'])), saves.put(saveOf('fresh', ['zoe']))]);
    });
    expect(await swap(phone, tablet)).toHaveLength(2);
    expect(await tablet.use(() => saves.all.map(({ id }) => id).sort())).toEqual(['fresh', 'next']);
  });
});

describe.each(['the remover', 'the other'])('a removal, where %s shows first,', (first) => {
  const swapNow = (options?) => (
    later(),
    first === 'the remover' ? swap(phone, tablet, options) : swap(tablet, phone, options)
  );
  const words = () => textsIn('words');

  test('goes to Recently removed on both, and its undoing travels too', async () => {
    await on(phone, () => removeDeck('words'));
    expect(await swapNow()).toHaveLength(2);
    expect(await onBoth(binned)).toEqual([['wordDeck'], ['wordDeck']]);
    expect(carried(await swapNow())).toEqual([{}, {}]);
    await on(tablet, async () => bringBack((await openBin()).all[0]));
    await swapNow();
    expect(await onBoth(words)).toEqual(Array(2).fill(['Hund/dog', 'Katze/cat']));
  });

  test('wins over an earlier edit, and loses to a later one', async () => {
    await on(tablet, () => editSide('words', '0', 1, 'hound'));
    await on(phone, () => dropEntry('words', '0').then(() => dropEntry('words', '1')));
    await on(tablet, () => editSide('words', '1', 1, 'kitten'));
    await swapNow();
    expect(await onBoth(words)).toEqual(Array(2).fill(['Katze/kitten']));
  });

  test('of a deck loses to pairs that were added to it later', async () => {
    await on(phone, () => removeDeck('words'));
    await on(tablet, () => addWords('words', [{ id: 'owl', sides: [{ text: 'Eule' }, { text: 'owl' }] }]));
    await swapNow();
    expect(await onBoth(words)).toEqual(Array(2).fill(['Hund/dog', 'Katze/cat', 'Eule/owl']));
  });

  test('that somebody unticks is undone on both, and not asked about again', async () => {
    await on(phone, () => removeDeck('words'));
    await swapNow({ choose: () => ({ removals: [] }) });
    expect(await onBoth(words)).toEqual(Array(2).fill(['Hund/dog', 'Katze/cat']));
    expect(carried(await swapNow())).toEqual([{}, {}]);
  });

  test('of a player finds them under their other id, and leaves the others their rows', async () => {
    await on(phone, () => removePlayer('sam1'));
    await swapNow();
    const left = async () => [players.all.map(({ id }) => id), (await collect()).results.map((one) => one.players)];
    expect(await onBoth(left)).toEqual(Array(2).fill([['zoe'], [[null, 'zoe']]]));
    expect(carried(await swapNow())).toEqual([{}, {}]);
  });

  test('of one row leaves the other', async () => {
    await on(phone, async () => moveRow({ result: (await collect()).results[0], seat: 1 }, null));
    await swapNow();
    expect((await tablet.backup()).results[0].players).toEqual(['sam2', null]);
    expect(carried(await swapNow())).toEqual([{}, {}]);
  });

  test('is not made on a disk that is too full for the rest', async () => {
    await on(phone, () => removeDeck('words').then(() => play('three', 'sam1')));
    const message = await messageOf(await phone.use(opening));
    await tablet.use(async () => {
      fillDisk();
      expect(await outcomeOf(takeIn(message))).toBe('full');
      await mendStorage();
      expect(await words()).toHaveLength(2);
    });
  });
});

describe('the format', () => {
  const sample = (name) => readFileSync(`samples/v3/${name}.txt`, 'utf8');

  test('the samples are one message as a file and as frames, and its sketch is of all that it carries', async () => {
    const [reader, texts] = [new FrameReader(), []];
    for (const frame of sample('swap-frames').trim().split('\n')) texts.push(await reader.take(frame));
    const message = await readMessage(new Blob([sample('swap-file')]));
    expect(await readMessage(new Blob([texts.find(Boolean)]))).toEqual(message);
    await startDevice();
    expect(carried([await messageOf(await takeIn(message))])).toEqual([{}]);
    expect([players.all.map(({ name }) => name), await textsIn('words')]).toEqual([['Sam'], ['Hund/dog']]);
  });

  test('columns give back any JSON', () => {
    const awkward = [{ steps: '1:0:2 007:t:hide x 5:' }, { steps: ':1' }, { at: [2e12, 1e11, 1e12 + 0.5, -3] }];
    for (const json of [JSON.parse(SAMPLE_BACKUP), awkward]) expect(fromColumns(toColumns(json))).toEqual(json);
    const same = (json) => JSON.stringify(fromColumns(toColumns(json))) === JSON.stringify(json);
    fc.assert(fc.property(fc.jsonValue(), same), { seed: 1 });
  });

  test('a sketch puts right a guess with 250 faults, and owns up to one with 1,000', () => {
    const prints = (from, to) => range(to - from).map((at) => printOf(String(from + at)));
    const sketch = sketchOf(new Set(prints(0, 2000)), 400);
    expect(setBehind(sketch, prints(100, 2150))).toEqual(new Set(prints(0, 2000)));
    expect(setBehind(sketch, prints(500, 2500))).toBeUndefined();
  });

  test('a damaged message is refused and changes nothing, or leaves sound records and all the results', async () => {
    const whole = JSON.parse(sample('swap-file'));
    const damaged = fc.oneof(
      mutationsOf(whole).map((json) => JSON.stringify(json)),
      mutationsOf(whole.swap).map((swap) => `swap:${toColumns({ ...whole, swap })}`),
      mutationsOf(JSON.parse(toColumns(whole))).map((columns) => `swap:${JSON.stringify(columns)}`),
    );
    const before = await tablet.use(everything);
    await fc.assert(
      fc.asyncProperty(damaged, async (text) => {
        await startDevice(before);
        if ((await outcomeOf(readMessage(new Blob([text])).then(takeIn))) !== 'accepted')
          return void expect(await everything()).toEqual(before);
        expect((await read(await exported())).results.map(({ id }) => id)).toEqual(
          expect.arrayContaining(['one-1', 'two-1']),
        );
      }),
      import.meta.env.MODE === 'soak' ? { numRuns: 3000 } : { numRuns: 100, seed: 1 },
    );
  }, 600_000);

  test('a preview alone stores no record', async () => {
    const before = await tablet.backup();
    await tablet.use(async () => offerOf(await readMessage(new Blob([sample('swap-file')]))));
    expect(await tablet.backup()).toEqual(before);
  });
});
