import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { changeDeck, removeDeck } from '../decks/commands.ts';
import { addPhoto, addWords, deckOf, dropEntry, editSide, photoOf, textsIn } from '../decks/testing.ts';
import { readSheets } from '../sending/sheets.ts';
import { deleteForGood, openBin } from '../storage/bin.ts';
import type { Player } from '../storage/formats.ts';
import { moveRow } from '../storage/move-row.ts';
import { removePlayer } from '../storage/removing.ts';
import { changeSetting } from '../storage/settings.ts';
import { players, saves } from '../storage/shelves.ts';
import {
  entryOf,
  playerOf,
  pupilOf,
  resultOf,
  saveOf,
  setClock,
  storeSheet,
  storeResults,
} from '../storage/testing.ts';
import type { Backup } from './format.ts';
import { Tablet } from './testing.ts';

const shared = resultOf('shared', ['ann', 'bob']);
const binned = async () => (await openBin()).all;
const changeAnn = (part: Partial<Player>) => () => players.put({ ...players.get('ann')!, ...part });
let [home, away] = [new Tablet(), new Tablet()];

function on(tablet: Tablet, day: string, work: () => unknown): Promise<unknown> {
  setClock(day);
  return tablet.use(work);
}

/** What each holds once it has imported the other's backup. */
async function exchanged(): Promise<Backup[]> {
  setClock('2027-02-01');
  const fromHome = await home.backup();
  await home.importFrom(away);
  await away.importFrom(fromHome);
  return [await home.backup(), await away.backup()];
}

async function expectOnBoth(contents: object): Promise<void> {
  expect(await exchanged()).toMatchObject([contents, contents]);
}

beforeEach(async () => {
  [home, away] = [new Tablet(), new Tablet()];
  await on(home, '2027-01-01', async () => {
    await Promise.all(['ann', 'bob'].map((id) => players.put(playerOf(id))));
    await addPhoto('pets', 'Cat');
    await addWords('verbs', [entryOf('go'), entryOf('see')]);
    await storeResults(shared);
  });
  await away.importFrom(home);
});
afterEach(() => void vi.useRealTimers());

async function expectTextsOnBoth(deck: string, texts: string[]): Promise<void> {
  await exchanged();
  for (const tablet of [home, away]) expect(await tablet.use(() => textsIn(deck))).toEqual(texts);
}

test('each adds a photo to one deck, and one renames it', async () => {
  await on(
    home,
    '2027-01-02',
    async () => (await changeDeck(await deckOf('pets'), { name: 'Ours' }), addPhoto('pets', 'Dog')),
  );
  await on(away, '2027-01-03', () => addPhoto('pets', 'Hen'));
  await expectTextsOnBoth('pets', ['Cat/Cat', 'Dog/Dog', 'Hen/Hen']);
  await expectOnBoth({ decks: [{ name: 'Ours' }, {}], media: { length: 6 } });
});

test('a backup brings a deleted photo back into its deck, and it goes when the deck does', async () => {
  await on(home, '2027-01-02', async () => (await dropEntry('pets', 'Cat'), deleteForGood((await binned())[0]!)));
  await home.importFrom(away);
  expect(await home.backup()).toEqual(await away.backup());
  await home.use(() => removeDeck('pets'));
  expect((await home.backup()).media).toEqual([]);
});

test('a backup brings back one player’s deleted row of a shared game', async () => {
  await on(home, '2027-01-02', () => moveRow({ result: shared, seat: 1 }, null));
  expect((await home.importFrom(away)).results).toMatchObject([{ after: shared }]);
});

test('a removal on one tablet deletes nothing on the other', async () => {
  const before = await away.backup();
  await on(home, '2027-01-02', () => Promise.all([removePlayer('ann'), removeDeck('pets')]));
  await away.importFrom(home);
  expect(await away.backup()).toEqual(before);
});

test.each([{}, { showClock: false }])('a rename outlives a later save with the change %j', async (part) => {
  await on(home, '2027-01-02', changeAnn({ name: 'Anna' }));
  await on(away, '2027-01-03', changeAnn(part));
  await expectOnBoth({ players: [{ name: 'Anna', ...part }, {}] });
});

test.each(['2099-01-01', '2026-11-01', '1969-01-01'])(
  'an edit at %s beats what it replaced, and no later one',
  async (wrong) => {
    await on(home, wrong, changeAnn({ name: 'Wrong', hold: 800 }));
    await on(away, '2027-01-05', changeAnn({ name: 'Later' }));
    await expectOnBoth({ players: [{ name: 'Later', hold: 800 }, {}] });
    await on(away, '2027-02-01', changeAnn({ hold: 2500 }));
    await expectOnBoth({ players: [{ hold: 2500 }, {}] });
  },
);

test('a word deck merges side by side', async () => {
  await on(
    home,
    '2027-01-02',
    async () => (await editSide('verbs', 'go', 1, 'gehen'), addWords('verbs', [entryOf('be')])),
  );
  await on(
    away,
    '2027-01-03',
    async () => (await editSide('verbs', 'go', 0, 'to go'), addWords('verbs', [entryOf('do')])),
  );
  await expectTextsOnBoth('verbs', ['to go/gehen', 'see/SEE', 'be/BE', 'do/DO']);
});

test('an entry whose photo was replaced stays one entry however often backups cross, and the old photo waits in the bin', async () => {
  await on(home, '2027-01-02', () => editSide('verbs', 'go', 1, photoOf('walk'), 'walk'));
  await away.importFrom(home);
  await on(home, '2027-01-03', () => editSide('verbs', 'go', 1, photoOf('run'), 'run'));
  await exchanged();
  await expectTextsOnBoth('verbs', ['go/run', 'see/SEE']);
  for (const tablet of [home, away]) expect(await tablet.use(binned)).toMatchObject([{ label: { name: 'walk' } }]);
});

test('a pair that was typed on both is one entry, and is edited and removed as one', async () => {
  await on(home, '2027-01-02', () => addWords('verbs', [{ ...entryOf('be'), id: 'x' }]));
  await on(away, '2027-01-03', () => addWords('verbs', [{ ...entryOf('be'), id: 'y' }]));
  await expectTextsOnBoth('verbs', ['go/GO', 'see/SEE', 'be/BE']);
  await away.use(() => editSide('verbs', 'x', 1, 'sein'));
  await expectTextsOnBoth('verbs', ['go/GO', 'see/SEE', 'be/sein']);
  await dropEntry('verbs', 'x');
  expect(await textsIn('verbs')).toEqual(['go/GO', 'see/SEE']);
});

test('a class sheet merges pupil by pupil, and a pupil’s first game counts', async () => {
  await home.use(() => storeSheet('lesson', pupilOf('kim', 5), pupilOf('lee', 9)));
  await away.use(() => storeSheet('lesson', pupilOf('lee', 7), pupilOf('max', 8)));
  await exchanged();
  for (const tablet of [home, away])
    expect(await tablet.use(readSheets)).toMatchObject([
      { pupils: [pupilOf('kim', 5), pupilOf('lee', 7), pupilOf('max', 8)] },
    ]);
});

test('of two games in one slot the one that is further along stays, and the other waits in the bin', async () => {
  await on(home, '2027-01-02', () => saves.put(saveOf('long', ['ann'], { steps: '9:0:1 9:0:2' })));
  await on(away, '2027-01-03', () => saves.put(saveOf('short', ['ann'], { steps: '9:0:1' })));
  await expectOnBoth({ saves: [{ id: 'long' }] });
  expect(await away.use(binned)).toMatchObject([{ label: { kind: 'save', players: ['ann'] } }]);
});

test('names switched on for a different deck on each tablet are on for both', async () => {
  const spoken = { shown: true, spoken: true };
  await on(home, '2027-01-02', () => changeSetting('names', { pets: spoken }));
  await on(away, '2027-01-03', () => changeSetting('names', { verbs: spoken }));
  await expectOnBoth({ settings: [{ value: { pets: spoken, verbs: spoken } }] });
});

test('looking at a game does not undo the moves made in it elsewhere', async () => {
  await on(home, '2027-01-02', () => saves.put(saveOf('game', ['ann'], { steps: '9:0:1 9:0:2' })));
  await on(away, '2027-01-03', () => saves.put(saveOf('game', ['ann'], { steps: '9:0:1' })));
  await expectOnBoth({ saves: [{ steps: '9:0:1 9:0:2' }] });
});

test('one deal played on both tablets gives one ranked row, the earlier', async () => {
  const played = (id: string, finishedAt: number) => () => storeResults(resultOf(id, ['cat'], {}, { finishedAt }));
  await home.use(played('second', 2000));
  await away.use(played('first', 1000));
  await expectOnBoth({ results: [{ id: 'first', practice: [false] }, { id: 'second', practice: [true] }, shared] });
});
