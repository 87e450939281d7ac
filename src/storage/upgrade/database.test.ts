import { afterEach, expect, test, vi } from 'vitest';
import { bringBack } from '../../backup/bring-back.ts';
import { exported, samplesOf } from '../../backup/testing.ts';
import { loadFaces } from '../../decks/faces.ts';
import { deckOf, dropEntry, editSide, jpegOf, textsIn } from '../../decks/testing.ts';
import { justSetAside } from '../aside.ts';
import { openBin } from '../bin.ts';
import { isOlder } from '../formats.ts';
import type { Entry } from '../reading.ts';
import { readResults } from '../results.ts';
import { decks, loadShelves, saves } from '../shelves.ts';
import { everything, fillDisk, mendStorage, restartWith, setClock, startDevice } from '../testing.ts';
import { trouble, waiting, write } from '../writing.ts';

const { database } = samplesOf(2);
const old = Object.fromEntries(database);
const SUNRISE = '9hj85fk26w243fd7';
const LATER = Date.parse('2027-01-05');
const photo = (id: string): Entry => [`photo/${id}`, { version: 2, changedAt: 5, id, name: id, image: jpegOf(id) }];

afterEach(() => void vi.useRealTimers());

test('nothing old is left, and a second start changes nothing', async () => {
  await startDevice(database);
  const once = await everything();
  expect(once.filter(([key, value]) => isOlder(value) || /^(deck|words|photo|sheet)\//.test(key))).toEqual([]);
  await startDevice(once);
  expect(await everything()).toEqual(once);
});

test('a kill after any number of writes loses nothing', async () => {
  await startDevice(database);
  const whole = [await exported(), (await openBin()).all.length];
  const { put } = IDBObjectStore.prototype;
  for (let room = 0, wasKilled = true; wasKilled; room += 3) {
    await restartWith(database);
    let puts = 0;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, value, key) {
      if (puts++ >= room) throw new DOMException('Killed', 'AbortError');
      return put.call(this, value, key);
    });
    await loadShelves();
    wasKilled = puts > room;
    // A kill takes all that is in memory.
    waiting.clear();
    await mendStorage();
    await loadShelves();
    expect([await exported(), (await openBin()).all.length]).toEqual(whole);
  }
});

test('on a full disk it opens whole all the same', async () => {
  await startDevice(database);
  const whole = await exported();
  await restartWith(database);
  fillDisk();
  await loadShelves();
  expect([!!trouble.value, await exported()]).toEqual([true, whole]);
});

test('what a window of format 2 writes later is merged in, and undoes no edit or removal', async () => {
  await startDevice(database);
  setClock(LATER);
  await editSide('german', 'a', 1, 'the hound');
  await dropEntry('german', 'c');
  const { entries, ...words } = old['words/german'];
  const added = { id: 'e', sides: [{ text: 'rot' }, { picture: 'photo:sonne', name: 'red' }] };
  const result = { ...old['result/moved-38te2a'], id: 'late' };
  await write([
    ['words/german', { ...words, entries: [...entries, added] }],
    ['deck/garden', { ...old['deck/garden'], photos: [SUNRISE, 'rose'] }],
    photo('rose'),
    ['save/pairs/mia@study', { ...old['save/pairs/mia@study'], steps: `${old['save/pairs/mia@study'].steps} 500:0:2` }],
  ]);
  await loadShelves();
  expect(await textsIn('german')).toEqual(['der Hund/the hound', 'die Sonne/Sonne', '=1+1/<b>x</b>', 'rot/red']);
  expect(await textsIn('garden')).toEqual(['Sunrise/Sunrise', 'rose/rose']);
  expect(saves.all.filter(({ id }) => id === 'study2')).toMatchObject([{ steps: expect.stringMatching(/:2$/) }]);

  await write([['result/late', result]]);
  const [late] = await readResults(['late']);
  expect([late!.deck!.id, (await loadFaces(late!)).map(({ name }) => name)]).toEqual(['garden', ['Sunrise', 'bear']]);
  expect(justSetAside.value).toBeNull();
});

test('a photo in no deck gets one, and a damaged deck is set aside without its photos being lost', async () => {
  await startDevice([photo('stray'), photo('held'), ['deck/torn', { version: 2, photos: ['held'] }]]);
  expect(await textsIn(decks.all[0]!.id)).toEqual(['held/held', 'stray/stray']);
  expect(await exported()).toContain('"key":"deck/torn"');
});

test.each([
  ['its entry was removed', [], ['rex/dog']],
  [
    'a text took its place and the sides were swapped',
    [{ id: 'a', sides: [{ text: 'dog' }, { text: 'Hund' }] }],
    ['dog/rex'],
  ],
])('a photo in format 2’s bin comes back where %s', async (_, entries, texts) => {
  const deck = { version: 2, changedAt: 5, id: 'w', name: 'W' };
  const then = { ...deck, entries: [{ id: 'a', sides: [{ picture: 'photo:rex' }, { text: 'dog' }] }] };
  await startDevice([
    photo('rex'),
    ['words/w', { ...deck, entries }],
    ['bin/b', { version: 2, changedAt: 5, id: 'b', kind: 'photo', name: 'rex', photos: ['rex'], removedAt: 5 }],
    ['binned/b', { wordDecks: [then] }],
  ]);
  await bringBack((await openBin()).all[0]!);
  expect([await textsIn('w'), decks.all.length]).toEqual([texts, 1]);
  expect(await exported()).toContain(jpegOf('rex'));
  expect((await deckOf('w')).entries).toHaveLength(1);
});
