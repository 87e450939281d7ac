import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { removeDeck } from '../decks/commands.ts';
import { resolveDeck } from '../decks/resolve.ts';
import { addPhoto, addWords, deckOf, dropEntry, editSide } from '../decks/testing.ts';
import { KINDS } from '../storage/kinds.ts';
import { deleteForGood, openBin } from '../storage/bin.ts';
import { moveRow } from '../storage/move-row.ts';
import { removePlayer } from '../storage/removing.ts';
import { decks, players } from '../storage/shelves.ts';
import { entryOf, playerOf, resultOf, setClock, storeResults } from '../storage/testing.ts';
import { bringBack } from './bring-back.ts';
import { collect, collectAll } from './collect.ts';
import type { Backup, Contents } from './format.ts';
import { importBackup } from './import.ts';
import { exported, read, Tablet } from './testing.ts';

/** Each gets a name that nothing has had yet, and a way to choose. With nothing to choose from, it does nothing. */
type Deed = (fresh: string, pick: <Item>(items: readonly Item[]) => Item | undefined) => unknown;
const withOne = <Item>(item: Item | undefined, work: (item: Item) => unknown): unknown => item && work(item);
const photoDecks = () => decks.all.filter(({ filler }) => filler);
const rows = async () =>
  (await collectAll(KINDS.results)).flatMap((result) =>
    result.players.flatMap((id, seat) => (id ? { result, seat } : [])),
  );

const EDITS: Record<string, Deed> = {
  addPlayer: (id) => players.put(playerOf(id)),
  rename: (name, pick) => withOne(pick(players.all), (player) => players.put({ ...player, name })),
  play: (id, pick) =>
    withOne(pick(players.all), (one) =>
      storeResults(resultOf(id, [one.id, players.all.find((other) => other !== one)?.id ?? null])),
    ),
  addPhoto: (id, pick) => addPhoto(pick(photoDecks())?.id ?? id, id),
  editWords: async (id, pick) => {
    await withOne(pick((await resolveDeck('words'))?.entries ?? []), (entry) => editSide('words', entry.id, 1, id));
    await addWords('words', [entryOf(id)]);
  },
  move: async (_, pick) => withOne(pick(await rows()), (row) => moveRow(row, pick(players.all)!.id)),
  bringBack: async (_, pick) => withOne(pick((await openBin()).all), bringBack),
  deleteForGood: async (_, pick) => withOne(pick((await openBin()).all), deleteForGood),
};

const REMOVALS: Record<string, Deed> = {
  removePlayer: (_, pick) => withOne(pick(players.all), ({ id }) => removePlayer(id)),
  removeRow: async (_, pick) => withOne(pick(await rows()), (row) => moveRow(row, null)),
  removePhoto: (_, pick) =>
    withOne(pick(photoDecks()), async ({ id }) =>
      withOne(pick((await deckOf(id)).entries), (entry) => dropEntry(id, entry.id)),
    ),
  removeDeck: (_, pick) => withOne(pick(photoDecks()), ({ id }) => removeDeck(id)),
};

/** What a family would miss. An entry counts only in its deck. */
function thingsIn({ players, results, decks, entries }: Contents): string[] {
  return [
    ...players.map(({ id }) => `player ${id}`),
    ...results.map(({ id }) => `result ${id}`),
    ...entries
      .filter((entry) => decks.some(({ id }) => id === entry.deck))
      .map(({ id, deck }) => `entry ${id} in ${deck}`),
  ].sort();
}

function detailsIn(contents: Contents): unknown {
  return [
    thingsIn(contents),
    contents.players.map(({ name }) => name),
    contents.results.map(({ players }) => players),
    contents.entries,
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
      const backups: Backup[] = [];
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
          return [[...thingsIn(before), ...(backup ? thingsIn(backup) : [])], await read(await exported())] as const;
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
      expect(all.media).toHaveLength(2 * all.entries.filter(({ second }) => !second).length);
      for (const result of all.results) expect(new Set(result.players).size).toBe(result.players.length);
      for (const other of others) {
        await other.importFrom(all);
        expect(detailsIn(await other.backup())).toEqual(detailsIn(all));
      }
    }),
    { numRuns: 15, endOnFailure: true },
  );
});
