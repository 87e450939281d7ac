import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { removeDeck } from '../decks/commands.ts';
import { recropped } from '../decks/photos.ts';
import { dealCards } from '../decks/cards.ts';
import { addPhoto, addWords, editSide, jpegOf } from '../decks/testing.ts';
import { daysLeft, deleteForGood, emptyOldBin, openBin } from './bin.ts';
import { readBoard } from './boards.ts';
import { readMedia } from './media.ts';
import { removePlayer } from './removing.ts';
import { readResults } from './results.ts';
import { storeFinished, storeSave } from './saves.ts';
import { players, saves } from './shelves.ts';
import {
  everything,
  fillDisk,
  entryOf,
  mendStorage,
  playerOf,
  resultOf,
  saveOf,
  setClock,
  startDevice,
  storeResults,
} from './testing.ts';
import { trouble, waiting } from './writing.ts';

const alone = resultOf('alone', ['ann']);
const shared = resultOf('shared', ['ann', 'bob']);
const areHere = async (...ids: string[]) => (await readMedia(ids)).map(Boolean);
/** Only the bare fact that an id was removed stays. */
const traces = async () => JSON.stringify((await everything()).filter(([key]) => !key.startsWith('removed/')));
const keys = async (): Promise<string[]> => (await everything()).map(([key]) => key);

beforeEach(async () => {
  await startDevice();
  await Promise.all([
    ...['ann', 'bob'].map((id) => players.put(playerOf(id))),
    ...[saveOf('s1', ['ann', 'bob']), saveOf('s2', ['bob'])].map((save) => saves.put(save)),
    storeResults(alone, shared),
  ]);
});
afterEach(() => void vi.useRealTimers());

test('deleting a player for good leaves no trace of them, and the others keep their rows and games', async () => {
  await deleteForGood((await removePlayer('ann'))!);
  expect(await traces()).not.toContain('ann');
  expect(await readResults(['alone', 'shared'])).toEqual([undefined, { ...shared, players: [null, 'bob'] }]);
  expect((await readBoard({ game: 'pairs', size: '8', company: 'together' }, 10)).rows).toMatchObject([{ seat: 1 }]);
  expect(saves.all.map(({ id }) => id)).toEqual(['s2']);
});

test('a game that is still open when its player is removed stores nothing of theirs', async () => {
  await deleteForGood((await removePlayer('ann'))!);
  const [together, single] = [saveOf('together', ['ann', 'bob']), saveOf('single', ['ann'])];
  storeSave(together, true);
  const { result } = storeFinished(together, shared.scores);
  expect(storeFinished(single, alone.scores).result).toBeUndefined();
  expect(await readResults([result!])).toMatchObject([{ players: [null, 'bob'] }]);
  expect(await traces()).not.toContain('ann');
});

test('a deck’s photos can be read until it is deleted for good, and one that another deck shows stays', async () => {
  const [cat, dog] = [await addPhoto('pets', 'Cat'), await addPhoto('pets', 'Dog'), await addPhoto('other', 'Dog')];
  const item = await removeDeck('pets');
  expect(await areHere(cat.id, cat.original.whole, dog.id)).toEqual([true, true, true]);
  await deleteForGood(item!);
  expect(await areHere(cat.id, cat.original.whole, dog.id)).toEqual([false, false, true]);
  expect(await traces()).not.toMatch(/"bin|pets/);
});

test('an earlier crop is cleared away after a day, unless a game was dealt it', async () => {
  setClock('2027-01-01');
  const first = await addPhoto('pets', 'Cat');
  await storeResults(resultOf('dealt', ['ann'], {}, await dealCards('pets', 8, 'TEST')));
  const crops = ['second', 'third'].map((name) => recropped(first, { image: jpegOf(name) }));
  for (const crop of crops) await editSide('pets', 'Cat', 0, crop, 'Cat');
  setClock('2027-01-03');
  await emptyOldBin();
  expect(await areHere(first.id, ...crops.map(({ id }) => id), first.original.whole)).toEqual([
    true,
    false,
    true,
    true,
  ]);
  expect((await openBin()).all).toEqual([]);
});

test('on a full disk a photo is refused, and never seems to be added', async () => {
  await addWords('words', [entryOf('a')]);
  const before = await everything();
  fillDisk();
  await expect(addPhoto('pets', 'Cat')).rejects.toMatchObject({ name: 'QuotaExceededError' });
  expect(await everything()).toEqual(before);
  await mendStorage();
});

test('on a full disk, deleting a deck for good is stored while a game waits', async () => {
  await addPhoto('pets', 'Cat');
  fillDisk();
  await saves.put(saveOf('waits', ['ann']));
  await deleteForGood(await removeDeck('pets'));
  expect(trouble.value).toBeTruthy();
  expect(waiting.has('save/pairs/ann')).toBe(true);
  waiting.clear();
  expect((await keys()).filter((key) => /^(bin|own-deck|entry|media)/.test(key))).toEqual([]);
});

test.each([
  [['2027-01-30'], 1],
  [['2027-02-02', '2027-02-02T01:00Z', '2027-01-03'], 28],
  [['2027-02-02', '2027-01-03', '2027-02-04'], 0],
  [['2027-02-01', '2027-02-02'], undefined],
  [['2099-01-01', '2027-01-03'], 30],
  [['1969-01-01', '2027-01-03'], 30],
  [['2099-01-01', '2027-01-03', '2027-02-03', '2027-02-04'], undefined],
])('removed on 1 January 2027, after starts on %j it has %s days left', async (starts, days) => {
  setClock('2027-01-01');
  await removePlayer('ann');
  for (const start of starts) {
    setClock(start);
    await emptyOldBin();
  }
  expect((await openBin()).all.map(daysLeft)[0]).toBe(days);
});
