import { beforeEach, expect, test } from 'vitest';
import { bin } from '../storage/bin.ts';
import { addPhoto, changePhoto, readPhotos } from '../storage/photos.ts';
import { decks } from '../storage/shelves.ts';
import { everything, JPEG, startDevice } from '../storage/testing.ts';
import { putWordDeck, wordDecks } from '../storage/word-decks.ts';
import { addDeck, noveltyOf, packDeck, readDeck } from './decks.ts';
import { PETS, sent } from './testing.ts';

const received = async (deck) => (await sent(packDeck(deck))).deck;
const pets = (entries = PETS) => received({ id: 'pets', own: { name: 'Pets', entries, photos: [] } });
const family = (...ids: string[]) =>
  received({ id: 'us', own: { name: 'Us', filler: 'animals', photos: ids.map((id) => ({ id, name: id, ...JPEG })) } });

beforeEach(() => startDevice());

test('only a deck’s contents travel: no times, no digest, and not the picture that a photo was cut from', async () => {
  await putWordDeck({ id: 'pets', name: 'Pets', entries: PETS.slice(0, 1), received: 'abc' });
  const whole = 'data:image/jpeg;base64,BBBB';
  const { id } = await addPhoto({ id: 'us', name: 'Us', photos: [], filler: 'animals' }, 'Gran', { ...JPEG, whole });
  const travelling = async (deck: string) => JSON.parse(JSON.stringify(packDeck((await readDeck(deck))!)));
  expect(await travelling('pets')).toEqual({
    kind: 'deck',
    id: 'pets',
    name: 'Pets',
    sides: ['der Hund', 'dog'],
    langs: ['de', 'en'],
  });
  expect(await travelling('us')).toEqual({
    kind: 'deck',
    id: 'us',
    name: 'Us',
    filler: 'animals',
    photos: [{ id, name: 'Gran', ...JPEG }],
  });
  expect(await travelling('ready-bingo')).toEqual({ kind: 'deck', id: 'ready-bingo' });
});

test('opening a deck and asking about it stores nothing', async () => {
  const before = await everything();
  expect(await noveltyOf(await pets())).toBe('new');
  expect(await noveltyOf(await family('a'))).toBe('new');
  expect(await everything()).toEqual(before);
});

test('the same deck again is an update that keeps its entries’ ids, unless it was edited here', async () => {
  await addDeck(await pets());
  expect(await noveltyOf(await pets())).toBe('same');
  const shorter = await pets(PETS.slice(1));
  expect(await noveltyOf(shorter)).toBe('update');
  await addDeck(shorter);
  expect(wordDecks.all).toMatchObject([{ id: 'pets', entries: PETS.slice(1) }]);

  await putWordDeck({ ...wordDecks.get('pets')!, name: 'My pets' });
  expect(await noveltyOf(await pets())).toBe('edited');
  await addDeck(await pets());
  expect(await noveltyOf(shorter)).toBe('update');
});

test('a deck that was made here is not replaced by an old link of its own without asking', async () => {
  await putWordDeck({ id: 'pets', name: 'Pets', entries: PETS });
  expect(await noveltyOf(await pets())).toBe('same');
  expect(await noveltyOf(await pets(PETS.slice(1)))).toBe('edited');
});

test('a photo that an update drops goes to the bin, and a renamed photo is an edit', async () => {
  await addDeck(await family('a', 'b'));
  expect(await noveltyOf(await family('b', 'c'))).toBe('update');
  await addDeck(await family('b', 'c'));
  expect(decks.get('us')!.photos).toEqual(['b', 'c']);
  expect(await readPhotos(['b', 'c'])).toMatchObject([JPEG, JPEG]);
  expect(bin.all).toMatchObject([{ kind: 'photo', photos: ['a'] }]);
  await changePhoto({ id: 'b' }, { name: 'Ben' });
  expect(await noveltyOf(await family('b'))).toBe('edited');
});
