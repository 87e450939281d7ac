import { beforeEach, expect, test } from 'vitest';
import { bin } from '../storage/bin.ts';
import { addPhoto } from '../storage/photos.ts';
import { removeDeck, removePhoto, removePlayer, removeSheet, removeWordDeck } from '../storage/removing.ts';
import { sheets } from '../storage/sheets.ts';
import { decks, players, saves } from '../storage/shelves.ts';
import { entryOf, everything, JPEG, pupilOf, saveOf, sheetOf, startDevice } from '../storage/testing.ts';
import { putWordDeck, wordDecks } from '../storage/word-decks.ts';
import { bringBack } from './bring-back.ts';
import { collectAside } from './collect.ts';
import { exported, SAMPLE_DATABASE } from './testing.ts';

const entries = [entryOf('one'), entryOf('two', 'photo:dog'), entryOf('three')];
const verbs = { id: 'verbs', name: 'Verbs', entries };
const holiday = () => decks.get('holiday')!;

beforeEach(async () => {
  await startDevice(SAMPLE_DATABASE);
  await saves.put(saveOf('both', ['zoe', 'sum']));
  for (const name of ['Sea', 'Sand']) await addPhoto(holiday(), name, JPEG);
  await putWordDeck(verbs, [{ id: 'dog', name: 'Dog', ...JPEG }]);
  await sheets.put(sheetOf('lesson', pupilOf('kim')));
});

async function restartAndBringBack(order: 'as removed' | 'reversed' = 'as removed'): Promise<void> {
  await startDevice(await everything());
  const items = bin.all.toSorted((a, b) => a.removedAt - b.removedAt);
  for (const item of order === 'reversed' ? items.reverse() : items) await bringBack(item);
  expect((await everything()).filter(([key]) => key.startsWith('bin'))).toEqual([]);
}

test.each<[string, () => Promise<unknown>, string]>([
  ['a player', () => removePlayer('zoe'), '"zoe/'],
  ['a photo deck', () => removeDeck(holiday()), '"Sand"'],
  ['a photo', () => removePhoto(holiday(), holiday().photos[1]!), '"Sea"'],
  ['a word deck', () => removeWordDeck(verbs), '"Dog"'],
  ['an entry with a photo', () => putWordDeck({ ...verbs, entries: entries.toSpliced(1, 1) }), '"Dog"'],
  ['a class sheet', () => removeSheet(sheets.get('lesson')!), '"kim"'],
])('%s leaves the backup when removed, and is back whole after a restart', async (_, remove, trace) => {
  const before = await exported();
  expect(before).toContain(trace);
  await remove();
  expect(await exported()).not.toContain(trace);
  await restartAndBringBack();
  expect(await exported()).toBe(before);
});

test.each(['as removed', 'reversed'] as const)('everything can be removed, and brought back %s', async (order) => {
  const before = await exported();
  for (const { id } of players.all) await removePlayer(id);
  await removePhoto(holiday(), 'sun');
  await removeDeck(holiday());
  await restartAndBringBack(order);
  expect(await exported()).toBe(before);
});

test('a photo comes back without those that were removed after it', async () => {
  const [sun, sea, sand] = holiday().photos;
  const item = await removePhoto(holiday(), sun!);
  await removePhoto(holiday(), sea!);
  await bringBack(item);
  expect(holiday().photos).toEqual([sun, sand]);
});

test('what cannot come back is set aside, and the rest does', async () => {
  await saves.put(saveOf('broken', ['lina'], { steps: '0:0:999' }));
  await bringBack((await removePlayer('lina'))!);
  expect(players.get('lina')).toBeDefined();
  expect(JSON.stringify(await collectAside())).toContain('0:0:999');
});

test('a photo that was taken off a side returns to it', async () => {
  await putWordDeck({ ...verbs, entries: entries.with(1, entryOf('two')) });
  await restartAndBringBack();
  expect(wordDecks.get('verbs')!.entries).toEqual(entries);
});
