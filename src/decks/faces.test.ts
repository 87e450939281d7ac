import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { dealCards, dealFrom, mostGroups } from './cards.ts';
import { changeDeck, removeDeck } from './commands.ts';
import { recropped } from './photos.ts';
import { builtInDeck } from './resolve.ts';
import { addPhoto, addWords, deckOf, editSide, entriesOf, jpegOf } from './testing.ts';
import { range } from '../games/lists.ts';
import { rules } from '../games/pairs/rules.ts';
import { setupOf } from '../games/testing.ts';
import { DECKS } from '../pictures/decks.ts';
import { changeSetting } from '../storage/settings.ts';
import { deleteForGood } from '../storage/bin.ts';
import { loadFaces } from './faces.ts';

const DEALS = 20_000;
const BUILT_IN = Object.fromEntries(Object.keys(DECKS).map((id) => [id, builtInDeck(id)]));
const dealFaces = (deck, count, deal) => dealFrom(BUILT_IN[deck], count, deal).entries.map(({ id }) => id);

function picturesOf(deal, pairs) {
  const faces = dealFaces('animals', pairs, deal);
  return rules.deal(setupOf(String(pairs), 1, { deal })).groups.map((group) => faces[group]);
}

test.each([8, 18])('over 20,000 deals of %i pairs, each picture is about equally likely in each place', (pairs) => {
  const counts = range(2 * pairs).map(() => Object.fromEntries(DECKS.animals.map((name) => [name, 0])));
  for (const deal of range(DEALS)) picturesOf(`D${deal}`, pairs).forEach((name, place) => counts[place][name]++);
  const share = 1 / DECKS.animals.length;
  const deviation = Math.sqrt(DEALS * share * (1 - share));
  const worst = Math.max(...counts.flatMap(Object.values).map((count) => Math.abs(count - DEALS * share)));
  expect(worst / deviation).toBeLessThan(4.5);
});

test('a deal code gives the same pictures in every release', () => {
  expect(picturesOf('ASH', 3)).toMatchInlineSnapshot(`
    [
      "rabbit",
      "rabbit",
      "butterfly",
      "honeybee",
      "butterfly",
      "honeybee",
    ]
  `);
});

test('every built-in deck has a different picture for each of eighteen pairs', () => {
  for (const deck of Object.keys(DECKS)) expect(new Set(dealFaces(deck, 18, 'ASH')).size).toBe(18);
});

test('a word deck deals entries, and gives way to the animals where it cannot fill the table', async () => {
  await addWords('sky', entriesOf('sol/sun', 'luna/moon', 'Sonne/sun'));
  expect([await mostGroups('sky'), await mostGroups('food')]).toEqual([2, 18]);
  expect(await dealCards('sky', 2, 'ASH')).toMatchObject({ entries: { length: 2 }, deck: { id: 'sky' } });
  for (const deck of ['sky', 'gone', 'animals']) {
    expect(await dealCards(deck, 3, 'ASH')).toEqual(dealFrom(builtInDeck('animals'), 3, 'ASH'));
  }
});

test('a photo that is gone gives way to a picture that the game lacks, under that picture’s name', async () => {
  const entries = [
    {
      id: '0',
      sides: [
        { picture: 'photo:gone', name: 'Granny' },
        { text: 'abuela', lang: 'es' },
      ],
    },
    { id: '1', sides: [{ picture: 'fox' }, { picture: 'dots-2' }] },
  ];
  expect(await loadFaces({ deck: { id: 'd', name: 'D' }, entries })).toMatchObject([
    { name: 'bear', side: 0, twin: { name: 'abuela', lang: 'es', side: 1 } },
    { name: 'fox', twin: { name: '2 dots' } },
  ]);
  expect((await loadFaces({}, 2)).map(({ name }) => name)).toEqual(['fox', 'bear']);
});

test('names are shown and spoken as each deck is set', async () => {
  changeSetting('names', { food: { shown: true, spoken: false }, sky: { shown: false, spoken: true } });
  const [[food], [animal], [word]] = await Promise.all(
    ['food', 'animals', 'sky'].map(async (deck) => loadFaces(await dealCards(deck, 2, 'ASH'))),
  );
  expect([food, animal, word, word.twin].map((face) => [!!face.showsName, !!face.speaks])).toEqual([
    [true, false],
    [false, false],
    [false, true],
    [false, true],
  ]);
});

test('a game keeps its photos through renaming, cropping and deleting, until they are deleted for good', async () => {
  const photo = await addPhoto('us', 'Gran');
  const cards = await dealCards('us', 2, 'ASH');
  const shown = async () => {
    const faces = (await loadFaces(cards)).filter(({ url }) => url.startsWith('blob:'));
    return Promise.all(faces.map(async ({ name, url }) => `${name}: ${await (await fetch(url)).text()}`));
  };
  await changeDeck(await deckOf('us'), { name: 'Them' });
  await editSide('us', 'Gran', 0, recropped(photo, { image: jpegOf('closer') }), 'Granny');
  const item = await removeDeck('us');
  expect([cards.deck.name, await shown()]).toEqual(['us', ['Gran: Gran']]);
  await deleteForGood(item);
  expect(await shown()).toEqual([]);
});
