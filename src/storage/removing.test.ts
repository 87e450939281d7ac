import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bin, daysLeft, deleteForGood, emptyOldBin } from './bin.ts';
import { readBoard } from './boards.ts';
import { addPhoto, readPhotos, storingPhoto } from './photos.ts';
import { removeDeck, removePlayer } from './removing.ts';
import { readResults } from './results.ts';
import { storeFinished, storeSave } from './saves.ts';
import { decks, players, saves } from './shelves.ts';
import {
  everything,
  fillDisk,
  JPEG,
  playerOf,
  resultOf,
  saveOf,
  setClock,
  startDevice,
  storeResults,
} from './testing.ts';
import { trouble, waiting, write } from './writing.ts';

const alone = resultOf('alone', ['ann']);
const shared = resultOf('shared', ['ann', 'bob']);
const deck = { id: 'pets', name: 'Pets', photos: [], filler: 'animals' };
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
  expect(JSON.stringify(await everything())).not.toContain('ann');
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
  expect(JSON.stringify(await everything())).not.toContain('ann');
});

test('a deck’s photos can be read until it is deleted for good, and those in no deck go with it', async () => {
  const [own, others] = [await addPhoto(deck, 'Cat', JPEG), await addPhoto({ ...deck, id: 'other' }, 'Dog', JPEG)];
  await write([storingPhoto({ id: 'stray', name: 'Stray', ...JPEG })]);
  const item = await removeDeck(decks.get('pets')!);
  const names = async () => (await readPhotos([own.id, 'stray', others.id])).map((photo) => photo?.name);
  expect(await names()).toEqual(['Cat', 'Stray', 'Dog']);
  await deleteForGood(item);
  expect(await names()).toEqual([undefined, undefined, 'Dog']);
  expect((await keys()).filter((key) => /^bin|pets/.test(key))).toEqual([]);
});

test('on a full disk, deleting a deck for good is stored while a game waits', async () => {
  await addPhoto(deck, 'Cat', JPEG);
  fillDisk();
  await saves.put(saveOf('waits', ['ann']));
  await deleteForGood(await removeDeck(decks.get('pets')!));
  expect(trouble.value).toBeTruthy();
  expect(waiting.has('save/pairs/ann')).toBe(true);
  waiting.clear();
  expect((await keys()).filter((key) => /^(bin|deck|photo)/.test(key))).toEqual([]);
});

test.each([
  [['2027-01-30'], 1],
  [['2027-02-01'], undefined],
  [['2099-01-01', '2027-01-03'], 30],
  [['1969-01-01', '2027-01-03'], 30],
  [['2099-01-01', '2027-01-03', '2027-02-03'], undefined],
])('removed on 1 January 2027, after starts on %j it has %s days left', async (starts, days) => {
  setClock('2027-01-01');
  await removePlayer('ann');
  for (const start of starts) {
    setClock(start);
    await emptyOldBin();
  }
  expect(bin.all.map(daysLeft)[0]).toBe(days);
});
