import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { bringBack } from '../backup/bring-back.ts';
import { collect, collectAll } from '../backup/collect.ts';
import { underOurIds } from '../backup/identity.ts';
import { isShared } from '../backup/merge.ts';
import { Tablet } from '../backup/testing.ts';
import { JOIN, joinPlayers } from '../commands/join-players.ts';
import { removeDeck } from '../decks/commands.ts';
import { resolveDeck } from '../decks/resolve.ts';
import { addPhoto, addWords, deckOf, dropEntry, editSide } from '../decks/testing.ts';
import { openBin } from '../storage/bin.ts';
import { sortedJson } from '../storage/json.ts';
import { KINDS, lists } from '../storage/kinds.ts';
import { moveRow } from '../storage/move-row.ts';
import { putting } from '../storage/records.ts';
import { removePlayer } from '../storage/removing.ts';
import { changeSetting } from '../storage/settings.ts';
import { decks, players, saves } from '../storage/shelves.ts';
import { entryOf, playerOf, resultOf, saveOf, setClock, storeResults } from '../storage/testing.ts';
import { write } from '../storage/writing.ts';
import { swap } from './testing.ts';

const withOne = (item, work) => item && work(item);
const rows = async () =>
  (await collectAll(KINDS.results)).flatMap((result) =>
    result.players.flatMap((id, seat) => (id ? { result, seat } : [])),
  );
const answer = { deck: 'words', entry: 'a', side: 1, step: 'recall', isRight: true, took: 5000 } as const;

/** Each gets a name that nothing has had yet, and a way to choose. With nothing to choose from, it does nothing. */
const EDITS = {
  addPlayer: (id) => players.put(playerOf(id)),
  recolour: (colour, pick) => withOne(pick(players.all), (player) => players.put({ ...player, colour })),
  play: (id, pick) =>
    withOne(pick(players.all), (one) => {
      const result = resultOf(`${id}-1`, [one.id, players.all.find((other) => other !== one)?.id ?? null]);
      return storeResults({ ...result, setup: { ...result.setup, deal: id.toUpperCase() } });
    }),
  begin: (id, pick) => withOne(pick(players.all), (one) => saves.put(saveOf(id, [one.id]))),
  study: (id, pick) =>
    withOne(pick(players.all), ({ id: player }) => {
      const log = { version: 3, changedAt: 1, player, day: '2027-01-01', id, answers: [{ ...answer, at: 1 }] };
      return write(putting(KINDS.studyLogs, log));
    }),
  choose: (id) => changeSetting('switches', { [id]: true }),
  addPhoto: (id, pick) => addPhoto(pick(decks.all.filter(({ filler }) => filler))?.id ?? id, id),
  editWords: async (id, pick) => {
    await withOne(pick((await resolveDeck('words'))?.entries ?? []), (entry) => editSide('words', entry.id, 1, id));
    await addWords('words', [entryOf(id)]);
  },
  move: async (_, pick) => withOne(pick(await rows()), (row) => moveRow(row, pick(players.all).id)),
  async bringBack(_, pick) {
    await withOne(pick((await openBin()).all.filter(({ label }) => label.kind !== JOIN)), bringBack);
    // Another device's Sam may have come meanwhile.
    const [one, other] = players.all.filter(({ name }) => name === 'Sam');
    if (other) await joinPlayers(one.id, other.id);
  },
};

const REMOVALS = {
  removePlayer: (_, pick) => withOne(pick(players.all), ({ id }) => removePlayer(id)),
  removeRow: async (_, pick) => withOne(pick(await rows()), (row) => moveRow(row, null)),
  removeEntry: (_, pick) =>
    withOne(pick(decks.all), async ({ id }) =>
      withOne(pick((await deckOf(id)).entries), (entry) => dropEntry(id, entry.id)),
    ),
  removeDeck: (_, pick) => withOne(pick(decks.all), ({ id }) => removeDeck(id)),
};

/** What a family would miss, each with the names of all whose removal may take it away. */
function thingsIn({ players, results, decks, entries, studyLogs }): [thing: string, ...owners: string[]][] {
  const nameOf = (id) => `player ${players.find((player) => player.id === id)?.name}`;
  return [
    ...players.map(({ id }) => [nameOf(id)]),
    ...results.map(({ id, players }) => [`result ${id}`, ...players.filter(Boolean).map(nameOf)]),
    ...decks.map(({ id }) => [`deck ${id}`]),
    ...entries.map(({ id, deck }) => [`entry ${id}`, `deck ${deck}`]),
    ...studyLogs.map(({ id, player }) => [`log ${id}`, nameOf(player)]),
  ];
}

/** All that is to be alike, with the players under the ids that they have among `ours`. */
function recordsIn(backup, ours) {
  const all = { ...underOurIds(backup, ours, []), media: backup.media.map(({ id }) => id) };
  all.settings = all.settings.filter(isShared);
  all.players = all.players.map((player) => ({ ...player, aliases: player.aliases.toSorted() }));
  return Object.fromEntries([...lists(), 'seen', 'media'].map((list) => [list, all[list].map(sortedJson).sort()]));
}

const event = fc.record({
  device: fc.nat(2),
  deed: fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...Object.keys(EDITS), 'play') },
    { weight: 4, arbitrary: fc.constant('swap') },
    { weight: 2, arbitrary: fc.constantFrom(...Object.keys(REMOVALS)) },
    { weight: 1, arbitrary: fc.constantFrom('backUp', 'restore') },
  ),
  choice: fc.nat(30),
  showings: fc.constantFrom(1, 2, 10),
});
const clocks = fc.array(fc.constantFrom(0, 0, 0, 72, -50), { minLength: 3, maxLength: 3 });

const START = Date.parse('2027-01-01');
const HOUR = 3_600_000;
const RUNS = import.meta.env.MODE === 'soak' ? { numRuns: 300 } : { numRuns: 12, seed: 1 };

afterEach(() => void vi.useRealTimers());

test('swaps in any order, broken off, after a restore and with wrong clocks lose and double nothing, and level', async () => {
  const story = fc.array(event, { minLength: 25, maxLength: 35 });
  await fc.assert(
    fc.asyncProperty(story, clocks, async (events, yearsOff) => {
      let hours = 0;
      const deviceAt = (place: number): Tablet => {
        const device = new Tablet();
        const use = device.use.bind(device);
        device.use = (work) => (setClock(START + (++hours + yearsOff[place] * 8760) * HOUR), use(work));
        return device;
      };
      const devices = [0, 1, 2].map(deviceAt);
      // Sam was added on each device, and Ann came by a backup.
      for (const [place, device] of devices.entries())
        await device.use(() =>
          Promise.all([players.put(playerOf(`sam${place}`, { name: 'Sam' })), players.put(playerOf('ann'))]),
        );
      const backups = [];
      for (const device of devices) backups.push(await device.backup());
      const [owners, removed] = [new Map<string, string[]>(), new Set<string>()];
      const look = async () => thingsIn(await collect());

      for (const [index, { device, deed, choice, showings }] of events.entries()) {
        const pick = (items) => items[choice % items.length];
        const other = devices[(device + 1 + (choice % 2)) % 3];
        if (deed === 'swap') await swap(devices[device], other, { most: showings });
        else if (deed === 'backUp') backups[device] = await devices[device].backup();
        else if (deed === 'restore') {
          // What only the lost device held is lost with it.
          const lost = await devices[device].use(look);
          devices[device] = deviceAt(device);
          await devices[device].importFrom(backups[device]);
          const left = [];
          for (const one of devices) left.push(...(await one.use(look)).map(([thing]) => thing));
          for (const [thing] of lost) if (!left.includes(thing)) removed.add(thing);
        } else
          await devices[device].use(async () => {
            const before = await look();
            await { ...EDITS, ...REMOVALS }[deed](`n${index}`, pick);
            const after = await look();
            for (const [thing, ...its] of after) owners.set(thing, [...(owners.get(thing) ?? []), ...its]);
            for (const [thing] of before) if (!after.some(([kept]) => kept === thing)) removed.add(thing);
            if (deed === 'removeRow')
              for (const { label, key } of (await openBin()).all)
                if (label.kind === 'result') removed.add(key.replace('/', ' '));
          });
      }

      const [first, second, third] = devices;
      for (const pair of [
        [first, second],
        [second, third],
        [third, first],
        [first, second],
      ]) {
        expect((await swap(...pair)).length).toBeLessThanOrEqual(5);
        const [ours, theirs] = [await pair[0].backup(), await pair[1].backup()];
        expect(recordsIn(theirs, ours.players)).toEqual(recordsIn(ours, ours.players));
      }
      const all = await first.backup();
      const things = thingsIn(all).map(([thing]) => thing);
      const unharmed = [...owners].filter(([thing, its]) => ![thing, ...its].some((one) => removed.has(one)));
      expect(things).toEqual(expect.arrayContaining(unharmed.map(([thing]) => thing)));
      expect(things).toEqual([...new Set(things)]);
      expect(thingsIn(all).flat()).not.toContain('player undefined');
    }),
    { ...RUNS, endOnFailure: true },
  );
}, 1_200_000);
