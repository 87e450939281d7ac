import { beforeEach, expect, test } from 'vitest';
import { importBackup } from '../backup/import.ts';
import { exported, read } from '../backup/testing.ts';
import { gameById } from '../games/index.ts';
import { range } from '../games/lists.ts';
import { deleteForGood } from '../storage/bin.ts';
import { storedMediaIds } from '../storage/media.ts';
import { mergePool } from '../storage/merging.ts';
import { remove } from '../storage/removing.ts';
import { mediaOfCards } from '../storage/sides.ts';
import { startDevice } from '../storage/testing.ts';
import { removeDeck } from './commands.ts';
import { dealFor, keepPool, keptPool, optionsWith, takeGameNumber } from './pools.ts';
import { addPhoto, addWords, editSide, entriesOf, textsOf } from './testing.ts';

const [lotto, caller] = [gameById('lotto'), gameById('lotto-caller')];
const rules = await lotto.loadRules();
const kept = () => keptPool(caller, 'words', '3', 'OAK7');

beforeEach(async () => {
  await startDevice();
  await addWords('words', entriesOf(...range(12).map((row) => `front ${row}/back ${row}`)));
});

async function print(options = {}) {
  const cards = await dealFor(lotto, rules, 'words', { size: '3', deal: 'OAK7', options });
  await keepPool(lotto, { size: '3', deal: 'OAK7', options, ...cards });
  return textsOf(cards.entries);
}

test('a pool is as many entries as the deck has, and photos are filled up only if they fill no card', async () => {
  const countOf = async (deck) => (await dealFor(lotto, rules, deck, { size: '3', deal: 'OAK7' })).entries.length;
  for (const photo of range(8)) await addPhoto('family', `p${photo}`);
  expect([await countOf('words'), await countOf('family')]).toEqual([12, 18]);
  await addPhoto('family', 'ninth');
  expect(await countOf('family')).toBe(9);
});

test('a long side is called, but never put on a card', async () => {
  await editSide('words', '3', 0, 'long '.repeat(30));
  expect([(await print({ call: 'first' })).length, (await print({ call: 'second' })).length]).toEqual([12, 11]);
});

test('printed cards stay as they were through an edit, a second printing and a backup', async () => {
  const printed = await print({ call: 'second', win: 'full' });
  await editSide('words', '3', 1, 'changed');
  expect(await print()).not.toEqual(printed);
  const backup = await exported();
  await startDevice();
  await importBackup(await read(backup));
  expect(textsOf((await kept()).entries)).toEqual(printed);
  expect(optionsWith(caller, await kept(), { call: 'first', pace: 'fast' })).toEqual({ call: 'second', pace: 'fast' });
});

test('printed photos outlive their deck, and go for good with their set', async () => {
  for (const photo of range(9)) await addPhoto('family', `p${photo}`);
  const setup = { size: '3', deal: 'OAK7' };
  await keepPool(lotto, { ...setup, ...(await dealFor(lotto, rules, 'family', setup)) });
  await deleteForGood(await removeDeck('family'));
  const pool = await keptPool(caller, 'family', '3', 'OAK7');
  expect(await storedMediaIds()).toEqual(new Set(mediaOfCards(pool)));
  await deleteForGood(await remove('pools', pool));
  expect((await storedMediaIds()).size).toBe(0);
});

test('each game for one set of cards has the next number', async () => {
  await print();
  expect([await takeGameNumber(caller, await kept()), await takeGameNumber(caller, await kept())]).toEqual([1, 2]);
  expect([await takeGameNumber(caller, undefined, 4), await takeGameNumber(lotto, undefined)]).toEqual([5, undefined]);
});

test('two copies keep the cards that were handed out first, and the higher count of games', async () => {
  await print();
  const first = await kept();
  const later = { ...first, entries: [], keptAt: first.keptAt + 1, changedAt: first.changedAt + 1, games: 3 };
  expect(mergePool(first, later)).toMatchObject({ entries: first.entries, games: 3 });
  expect(mergePool(later, first)).toEqual(mergePool(first, later));
});
