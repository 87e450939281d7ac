import { expect, test } from 'vitest';
import { everything, startDevice } from '../../storage/testing.ts';
import { saveEntries, swapSides } from '../commands.ts';
import { addWords, deckOf, dropEntry, entriesOf as typed, textsIn, textsOf } from '../testing.ts';
import { changesTo, entriesOf, holdsSwapped, isEarlierCopy } from './import.ts';
import { read } from './testing.ts';

const anki = (...rows) => read(`#guid column:1\n${rows.join('\n').replaceAll('/', '\t')}`).entries;
const entriesFrom = (listed, how = {}) => entriesOf(listed, { languages: [], ...how }, (file) => `id-${file}`);
const deckFrom = (listed, how?) => ({
  isOwn: true,
  entries: changesTo({ entries: [] }, entriesFrom(listed, how)).added,
});

test('languages and media follow their sides when these are swapped', () => {
  const listed = [
    {
      sides: [
        { text: 'sol', sound: 'a' },
        { text: '', picture: 'b' },
      ],
      note: 'm.',
    },
  ];
  expect(entriesFrom(listed, { isSwapped: true, languages: ['es'] })).toEqual([
    { id: '', sides: [{ picture: 'photo:id-b' }, { text: 'sol', lang: 'es', sound: 'id-a' }], note: 'm.' },
  ]);
});

test('a new deck’s ids count up, and a list that joins a deck brings what is new under ids that it never had', () => {
  expect(deckFrom(read('a\t1\nb\t2').entries).entries.map(({ id }) => id)).toEqual(['0', '1']);
  const deck = { isOwn: true, entries: typed('a/1', "l'b/2") };
  const { added, changed } = changesTo(deck, entriesFrom(read('l’b\t2\nc\t3\nd\t4').entries));
  expect([textsOf(added), changed]).toEqual([['c/3', 'd/4'], []]);
  expect(new Set(added.map(({ id }) => id).filter((id) => id.length === 7)).size).toBe(2);
});

test('a newer copy changes its notes under their ids, adds the new ones and removes none', () => {
  const deck = deckFrom(anki('g1/sol/sun', 'g2/mar/see', 'g3/luna/moon'));
  deck.entries[1].sides[0].sound = 'recorded';
  const newer = anki('g4/pez/fish', 'g2/mar/sea', 'g1/sol/sun');
  const { added, changed } = changesTo(deck, entriesFrom(newer));
  expect(textsOf(added)).toEqual(['pez/fish']);
  expect(changed).toMatchObject([
    { id: deck.entries[1].id, sides: [{ text: 'mar', sound: 'recorded' }, { text: 'sea' }] },
  ]);
  expect([isEarlierCopy(deck, newer), isEarlierCopy(deck, anki('g1/sol/sun', 'g5/a/b'))]).toEqual([true, false]);
});

test.each([false, true])(
  'a correction made here stays until the note itself changes there (swapped: %s)',
  async (isSwapped) => {
    async function bring(...rows) {
      const deck = await deckOf('anki');
      const { changed } = changesTo(deck, entriesFrom(anki(...rows), { isSwapped }));
      await saveEntries(deck, changed);
      return (await deckOf('anki')).entries.map(({ sides }) =>
        (isSwapped ? sides.toReversed() : sides).map(({ text }) => text).join('/'),
      );
    }
    await startDevice();
    await addWords('anki', deckFrom(anki('g1/sol/sun', 'g2/mar/see')).entries);
    if (isSwapped) await swapSides(await deckOf('anki'));
    const deck = await deckOf('anki');
    const { id, sides } = deck.entries[1];
    await saveEntries(deck, [{ id, sides: sides.with(isSwapped ? 0 : 1, { text: 'sea' }) }]);

    expect(await bring('g1/sol/sun', 'g2/mar/see')).toEqual(['sol/sun', 'mar/sea']);
    expect(await bring('g1/sol/sun', 'g2/el mar/see')).toEqual(['sol/sun', 'el mar/sea']);
    expect(await bring('g1/sol/sun', 'g2/el mar/the sea')).toEqual(['sol/sun', 'el mar/the sea']);
  },
);

test('a deck whose sides were swapped is known to be so', () => {
  const listed = anki('g1/sol/sun', 'g2/hotel/hotel');
  expect([false, true].map((isSwapped) => holdsSwapped(deckFrom(listed, { isSwapped }), listed))).toEqual([
    false,
    true,
  ]);
});

test('a note that was removed, and that a newer copy brings again, is a later edit and no longer counts as removed', async () => {
  const entries = entriesFrom(anki('g1/sol/sun', 'g2/mar/sea'));
  await startDevice();
  await addWords('anki', entries);
  await dropEntry('anki', entries[0].id);
  await addWords('anki', changesTo(await deckOf('anki'), entries).added);
  expect(await textsIn('anki')).toEqual(['mar/sea', 'sol/sun']);
  expect((await everything()).filter(([key]) => key.startsWith('removed/entry/'))).toEqual([]);
});
