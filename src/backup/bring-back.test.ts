import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { removeDeck, saveEntries, swapSides } from '../decks/commands.ts';
import { addPhoto, addWords, deckOf, dropEntry, editSide, jpegOf, photoOf, textsIn } from '../decks/testing.ts';
import { removeSheet } from '../sending/sheets.ts';
import { deleteForGood, openBin } from '../storage/bin.ts';
import { id, name, stored } from '../storage/fields.ts';
import { byId, KINDS } from '../storage/kinds.ts';
import { mediaFrom } from '../storage/media-bytes.ts';
import { mergeFields } from '../storage/merging.ts';
import { moveRow } from '../storage/move-row.ts';
import { readAll } from '../storage/records.ts';
import { remove, removePlayer } from '../storage/removing.ts';
import { openShelf } from '../storage/shelf.ts';
import { players, saves } from '../storage/shelves.ts';
import {
  entryOf,
  everything,
  pupilOf,
  resultOf,
  saveOf,
  setClock,
  startDevice,
  storeResults,
  storeSheet,
} from '../storage/testing.ts';
import { bringBack } from './bring-back.ts';
import { collectAside } from './collect.ts';
import { exported, SAMPLE_DATABASE, Tablet } from './testing.ts';

const lone = resultOf('lone', ['zoe']);
const binned = async () => (await openBin()).all;

/** What comes back from the bin may be stamped as wanted again. */
const unstamped = async () => (await exported()).replace(/"changedAt":\d+,("edits":{[^}]*},)?/g, '');

beforeEach(async () => {
  await startDevice(SAMPLE_DATABASE);
  await saves.put(saveOf('both', ['zoe', 'sum'], { steps: '9:0:1' }));
  for (const name of ['Sea', 'Sand']) await addPhoto('holiday', name);
  await addWords('verbs', [entryOf('one'), entryOf('two'), entryOf('three')]);
  await editSide('verbs', 'two', 0, photoOf('Dog'), 'Dog');
  await storeSheet('lesson', pupilOf('kim'));
  await storeResults(lone);
});
afterEach(() => void vi.useRealTimers());

async function restartAndBringBack(order: 'as removed' | 'reversed' = 'as removed'): Promise<void> {
  await startDevice(await everything());
  const items = (await binned()).toSorted((a, b) => a.removedAt - b.removedAt);
  for (const item of order === 'reversed' ? items.reverse() : items) await bringBack(item);
}

test.each<[string, () => Promise<unknown>, string]>([
  ['a player', () => removePlayer('zoe'), '"zoe/'],
  ['a photo deck', () => removeDeck('holiday'), jpegOf('Sand')],
  ['a photo', () => dropEntry('holiday', 'Sea'), jpegOf('whole Sea')],
  ['a word deck', () => removeDeck('verbs'), jpegOf('Dog')],
  ['an entry', () => dropEntry('verbs', 'one'), '"ONE"'],
  ['an entry with a photo', () => dropEntry('verbs', 'two'), jpegOf('Dog')],
  ['a class sheet', () => removeSheet('lesson'), '"kim"'],
  ['a result', () => moveRow({ result: lone, seat: 0 }, null), '"lone"'],
  ['a game that another has ended', () => saves.put(saveOf('next', ['zoe', 'sum'])), '"both"'],
])('%s leaves the backup when removed, and is back whole after a restart', async (_, remove, trace) => {
  const before = await unstamped();
  expect(before).toContain(trace);
  await remove();
  expect(await exported()).not.toContain(trace);
  await restartAndBringBack();
  expect(await unstamped()).toBe(before);
  expect((await everything()).filter(([key]) => /^(bin|removed)/.test(key))).toEqual([]);
});

test.each(['as removed', 'reversed'] as const)('everything can be removed, and brought back %s', async (order) => {
  const before = await unstamped();
  await moveRow({ result: lone, seat: 0 }, null);
  for (const { id } of players.all) await removePlayer(id);
  await dropEntry('holiday', 'sun');
  await removeDeck('holiday');
  await restartAndBringBack(order);
  expect(await unstamped()).toBe(before);
});

test('a photo comes back without those that were removed after it, and brings its deck along', async () => {
  await dropEntry('holiday', 'Sea');
  const [item] = await binned();
  await dropEntry('holiday', 'sun');
  await removeDeck('holiday');
  await bringBack(item!);
  expect(await textsIn('holiday')).toEqual(['Sea/Sea', 'Sand/Sand']);
});

test('a game that comes back takes the place of a longer one, which waits in its turn', async () => {
  await saves.put(saveOf('next', ['zoe', 'sum'], { steps: '9:0:1 9:0:2' }));
  await bringBack((await binned())[0]!);
  expect(saves.get('pairs/sum+zoe')!.id).toBe('both');
  await bringBack((await binned())[0]!);
  expect(saves.get('pairs/sum+zoe')!.id).toBe('next');
});

test('what cannot come back is set aside, and the rest does', async () => {
  await saves.put(saveOf('broken', ['lina'], { steps: '0:0:999' }));
  await bringBack((await removePlayer('lina'))!);
  expect(players.get('lina')).toBeDefined();
  expect(JSON.stringify(await collectAside())).toContain('0:0:999');
});

test('a photo that a text replaced returns to its own side after a swap, and the text waits in the bin', async () => {
  await editSide('verbs', 'two', 0, 'hound');
  await swapSides(await deckOf('verbs'));
  await restartAndBringBack();
  expect((await deckOf('verbs')).entries[1]!.sides).toEqual([
    { text: 'TWO' },
    { picture: `photo:${photoOf('Dog').id}`, name: 'Dog' },
  ]);
  expect(await binned()).toMatchObject([{ label: { kind: 'side', name: 'hound' } }]);
});

test('a replaced sound comes back alone, and deleting one for good leaves its photo', async () => {
  const [one, two] = await Promise.all(['1', '2'].map((bytes) => mediaFrom(new Blob([bytes], { type: 'audio/wav' }))));
  const picture = `photo:${photoOf('Dog').id}`;
  for (const [name, sound] of [
    ['Dog', one],
    ['Rex', two],
  ]) {
    const deck = await deckOf('verbs');
    const entry = deck.entries[1]!;
    await saveEntries(deck, [{ ...entry, sides: entry.sides.with(0, { picture, name, sound: sound.id }) }], [sound]);
  }
  expect(await binned()).toMatchObject([{ label: { kind: 'sound', name: 'Dog' } }]);
  await restartAndBringBack();
  expect((await deckOf('verbs')).entries[1]!.sides[0]).toEqual({ picture, name: 'Rex', sound: one.id });
  await deleteForGood((await binned())[0]!);
  const keys = (await everything()).map(([key]) => key);
  expect([photoOf('Dog'), one, two].map(({ id }) => keys.includes(`media/${id}`))).toEqual([true, true, false]);
});

test('a deck that is deleted for good takes along its entries in the bin', async () => {
  await dropEntry('verbs', 'two');
  await deleteForGood((await removeDeck('verbs'))!);
  expect(await binned()).toEqual([]);
  expect((await everything()).map(([key]) => key)).not.toContain(`media/${photoOf('Dog').id}`);
});

test('a kind of record with one entry in the table is backed up, merged, removed and brought back', async () => {
  const recipes = {
    prefix: 'recipe/',
    format: stored({ id, name, cook: name }),
    nameOf: byId,
    merge: mergeFields,
    labelOf: ({ name }) => ({ kind: 'recipe', name }),
  };
  Object.assign(KINDS, { recipes });
  onTestFinished(() => void delete KINDS.recipes);
  const [home, away] = [new Tablet(), new Tablet()];
  const put = (part) => async () => {
    const shelf = await openShelf(recipes);
    await shelf.put({ ...shelf.get('soup'), ...part });
  };

  await home.use(put({ id: 'soup', name: 'Soup', cook: 'Ann' }));
  await away.importFrom(home);
  setClock('2027-01-02');
  await home.use(put({ name: 'Broth' }));
  await away.use(put({ cook: 'Bob' }));
  await away.importFrom(home);
  const [merged] = await readAll(recipes);
  expect(merged).toMatchObject({ name: 'Broth', cook: 'Bob' });

  const item = await remove('recipes', merged);
  expect([item.label.name, (await exported()).includes('Broth')]).toEqual(['Broth', false]);
  await bringBack(item);
  expect(await readAll(recipes)).toEqual([merged]);
});
