import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { deleteForGood } from '../storage/bin.ts';
import type { Player } from '../storage/formats.ts';
import { moveRow } from '../storage/move-row.ts';
import { addPhoto } from '../storage/photos.ts';
import { removeDeck, removePhoto, removePlayer } from '../storage/removing.ts';
import { changeSetting } from '../storage/settings.ts';
import { sheets } from '../storage/sheets.ts';
import { decks, players, saves } from '../storage/shelves.ts';
import {
  entryOf,
  JPEG,
  playerOf,
  pupilOf,
  resultOf,
  saveOf,
  setClock,
  sheetOf,
  storeResults,
} from '../storage/testing.ts';
import { putWordDeck, wordDecks } from '../storage/word-decks.ts';
import type { Contents } from './format.ts';
import { Tablet } from './testing.ts';

const shared = resultOf('shared', ['ann', 'bob']);
const pets = () => decks.get('pets')!;
const changeAnn = (part: Partial<Player>) => () => players.put({ ...players.get('ann')!, ...part });
let [home, away] = [new Tablet(), new Tablet()];

function on(tablet: Tablet, day: string, work: () => unknown): Promise<unknown> {
  setClock(day);
  return tablet.use(work);
}

/** What each holds once it has imported the other's backup. */
async function exchanged(): Promise<Contents[]> {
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
    await addPhoto({ id: 'pets', name: 'Pets', photos: [], filler: 'animals' }, 'Cat', JPEG);
    await putWordDeck({ id: 'verbs', name: 'Verbs', entries: [entryOf('go'), entryOf('see')] });
    await storeResults(shared);
  });
  await away.importFrom(home);
});
afterEach(() => void vi.useRealTimers());

test('each adds a photo to one deck, and one renames it', async () => {
  await on(home, '2027-01-02', () => addPhoto({ ...pets(), name: 'Ours' }, 'Dog', JPEG));
  await on(away, '2027-01-03', () => addPhoto(pets(), 'Hen', JPEG));
  for (const {
    decks: [deck],
    photos,
  } of await exchanged()) {
    expect(deck!.name).toBe('Ours');
    expect(deck!.photos.map((id) => photos.find((photo) => photo.id === id)!.name).sort()).toEqual([
      'Cat',
      'Dog',
      'Hen',
    ]);
  }
});

test('a backup brings a deleted photo back into its deck, and it goes when the deck does', async () => {
  await on(home, '2027-01-02', async () => deleteForGood(await removePhoto(pets(), pets().photos[0]!)));
  await home.importFrom(away);
  expect(await home.backup()).toEqual(await away.backup());
  await home.use(() => removeDeck(pets()));
  expect((await home.backup()).photos).toEqual([]);
});

test('a backup brings back one player’s deleted row of a shared game', async () => {
  await on(home, '2027-01-02', () => moveRow({ result: shared, seat: 1 }, null));
  expect((await home.importFrom(away)).results).toMatchObject([{ after: shared }]);
});

test('a removal on one tablet deletes nothing on the other', async () => {
  const before = await away.backup();
  await on(home, '2027-01-02', () => Promise.all([removePlayer('ann'), removeDeck(pets())]));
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

test('a word deck merges entry by entry', async () => {
  const edit =
    (...entries: ReturnType<typeof entryOf>[]) =>
    () =>
      putWordDeck({ ...wordDecks.get('verbs')!, entries });
  await on(home, '2027-01-02', edit(entryOf('be'), entryOf('go', 'gehen'), entryOf('see')));
  await on(away, '2027-01-03', edit(entryOf('go'), entryOf('see', 'sehen'), entryOf('do')));
  await expectOnBoth({
    wordDecks: [{ entries: [entryOf('be'), entryOf('go', 'gehen'), entryOf('see', 'sehen'), entryOf('do')] }],
  });
});

test('a photo that was taken off a side on one tablet is lost on neither, and nor is the edit', async () => {
  const showing = (back: string) => ({ ...wordDecks.get('verbs')!, entries: [entryOf('go', back)] });
  await on(home, '2027-01-02', () => putWordDeck(showing('photo:walk'), [{ id: 'walk', name: 'Walk', ...JPEG }]));
  await exchanged();
  await on(home, '2027-02-02', () => putWordDeck(showing('gehen')));
  setClock('2027-02-03');
  await away.importFrom(home);
  await home.importFrom(away);
  const [here, there] = [await home.backup(), await away.backup()];
  expect(here.wordDecks[0]!.entries).toEqual(there.wordDecks[0]!.entries);
  expect(here.wordDecks[0]!.entries.map(({ sides }) => sides[1])).toEqual([
    { text: 'gehen' },
    { text: 'SEE' },
    { picture: 'photo:walk' },
  ]);
  expect(there.photos.map(({ name }) => name)).toContain('Walk');
});

test('a class sheet merges pupil by pupil, and a pupil’s first game counts', async () => {
  await home.use(() => sheets.put(sheetOf('lesson', pupilOf('kim', 5), pupilOf('lee', 9))));
  await away.use(() => sheets.put(sheetOf('lesson', pupilOf('lee', 7), pupilOf('max', 8))));
  await expectOnBoth({ sheets: [{ pupils: [pupilOf('kim', 5), pupilOf('lee', 7), pupilOf('max', 8)] }] });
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
