import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { bin, deleteForGood } from '../storage/bin.ts';
import { moveRow } from '../storage/move-row.ts';
import { addPhoto } from '../storage/photos.ts';
import { removeDeck, removePhoto, removePlayer } from '../storage/removing.ts';
import { decks, players } from '../storage/shelves.ts';
import { entryOf, JPEG, playerOf, resultOf, setClock, storeResults } from '../storage/testing.ts';
import { putWordDeck, wordDecks } from '../storage/word-decks.ts';
import { bringBack } from './bring-back.ts';
import { collect, collectResults } from './collect.ts';
import type { Contents } from './format.ts';
import { importBackup } from './import.ts';
import { Tablet } from './testing.ts';

/** Each gets a name that nothing has had yet, and a way to choose. With nothing to choose from, it does nothing. */
type Deed = (fresh: string, pick: <Item>(items: readonly Item[]) => Item | undefined) => unknown;
const withOne = <Item>(item: Item | undefined, work: (item: Item) => unknown): unknown => item && work(item);
const rows = async () =>
  (await collectResults()).flatMap((result) => result.players.flatMap((id, seat) => (id ? { result, seat } : [])));

const EDITS: Record<string, Deed> = {
  addPlayer: (id) => players.put(playerOf(id)),
  rename: (name, pick) => withOne(pick(players.all), (player) => players.put({ ...player, name })),
  play: (id, pick) =>
    withOne(pick(players.all), (one) =>
      storeResults(resultOf(id, [one.id, players.all.find((other) => other !== one)?.id ?? null])),
    ),
  addPhoto: (id, pick) => addPhoto(pick(decks.all) ?? { id, name: id, photos: [], filler: 'animals' }, id, JPEG),
  editWords: (id, pick) => {
    const entries = wordDecks.get('words')?.entries ?? [];
    const edited = pick(entries);
    return putWordDeck({
      id: 'words',
      name: 'Words',
      entries: [...entries.map((entry) => (entry === edited ? entryOf(entry.id, id) : entry)), entryOf(id)],
    });
  },
  move: async (_, pick) => withOne(pick(await rows()), (row) => moveRow(row, pick(players.all)!.id)),
  bringBack: (_, pick) => withOne(pick(bin.all), bringBack),
  deleteForGood: (_, pick) => withOne(pick(bin.all), deleteForGood),
};

const REMOVALS: Record<string, Deed> = {
  removePlayer: (_, pick) => withOne(pick(players.all), ({ id }) => removePlayer(id)),
  removeRow: async (_, pick) => withOne(pick(await rows()), (row) => moveRow(row, null)),
  removePhoto: (_, pick) =>
    withOne(pick(decks.all), (deck) => withOne(pick(deck.photos), (id) => removePhoto(deck, id))),
  removeDeck: (_, pick) => withOne(pick(decks.all), removeDeck),
};

/** What a family would miss. A photo counts only with its picture, and in its deck. */
function thingsIn({ players, results, decks, photos, wordDecks }: Contents): string[] {
  return [
    ...players.map(({ id }) => `player ${id}`),
    ...results.map(({ id }) => `result ${id}`),
    ...decks.flatMap((deck) =>
      photos.filter(({ id }) => deck.photos.includes(id)).map(({ name }) => `photo ${name} in ${deck.id}`),
    ),
    ...wordDecks.flatMap(({ entries }) => entries.map(({ id }) => `entry ${id}`)),
  ].sort();
}

function detailsIn(contents: Contents): unknown {
  const entries = contents.wordDecks.flatMap((deck) => deck.entries.map((entry) => JSON.stringify(entry))).sort();
  return [
    thingsIn(contents),
    contents.players.map(({ name }) => name),
    contents.results.map(({ players }) => players),
    entries,
  ];
}

const event = fc.record({
  tablet: fc.nat(2),
  deed: fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...Object.keys(EDITS), 'play', 'addPhoto') },
    { weight: 2, arbitrary: fc.constant('import') },
    { weight: 1, arbitrary: fc.constantFrom(...Object.keys(REMOVALS)) },
  ),
  choice: fc.nat(30),
  yearsOff: fc.constantFrom(0, 0, 0, 0, 72, -60),
});

const START = Date.parse('2027-01-01');
const HOUR = 3_600_000;

afterEach(() => void vi.useRealTimers());

test('edits, removals, wrong clocks and imports in any order lose nothing that nobody removed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(event, { minLength: 20, maxLength: 30 }), async (events) => {
      const tablets = [new Tablet(), new Tablet(), new Tablet()];
      const [made, removed] = [new Set<string>(), new Set<string>()];
      // An import may take any backup made so far, however old.
      const backups: Contents[] = [];
      setClock(START);
      for (const tablet of tablets)
        await tablet.use(() => Promise.all(['ann', 'bob'].map((id) => players.put(playerOf(id)))));

      for (const [index, { tablet, deed, choice, yearsOff }] of events.entries()) {
        setClock(START + (index + 1) * 9 * HOUR + yearsOff * 8760 * HOUR);
        const pick = <Item>(items: readonly Item[]): Item | undefined => items[choice % items.length];
        const [before, after] = await tablets[tablet]!.use(async () => {
          const before = await collect();
          const backup = deed === 'import' ? pick(backups) : undefined;
          await (backup ? importBackup(backup) : { ...EDITS, ...REMOVALS }[deed]?.(`n${index}`, pick));
          return [[...thingsIn(before), ...(backup ? thingsIn(backup) : [])], await collect()] as const;
        });
        const kept = thingsIn(after);
        const gone = before.filter((thing) => !kept.includes(thing));
        if (!REMOVALS[deed]) expect(gone).toEqual([]);
        for (const thing of gone) removed.add(thing);
        for (const thing of kept) made.add(thing);
        backups.push(after);
      }

      setClock(START + 1000 * HOUR);
      const [first, ...others] = tablets as [Tablet, ...Tablet[]];
      for (const other of others) await first.importFrom(other);
      const all = await first.backup();
      expect(thingsIn(all)).toEqual(expect.arrayContaining([...made].filter((thing) => !removed.has(thing))));
      expect(all.photos).toHaveLength(all.decks.flatMap(({ photos }) => photos).length);
      for (const result of all.results) expect(new Set(result.players).size).toBe(result.players.length);
      for (const other of others) {
        await other.importFrom(all);
        expect(detailsIn(await other.backup())).toEqual(detailsIn(all));
      }
    }),
    { numRuns: 15, endOnFailure: true },
  );
});
