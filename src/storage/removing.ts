import { type Binned, openBin, readRemoved, stuckDeletions } from './bin.ts';
import { binning, type Removed } from './binning.ts';
import type { Result, Save } from './formats.ts';
import { allRows } from './history.ts';
import { SEEN } from './index-keys.ts';
import { type ItemOf, kindOf, KINDS, type List, lists, type Stamped } from './kinds.ts';
import { readKeys, under } from './reading.ts';
import { deleting, readAll } from './records.ts';
import { forgettingSummaries, replacing } from './results.ts';
import { notes, players, saves } from './shelves.ts';
import { type Change, trouble, write } from './writing.ts';

/** Each removal goes to the bin in the same transaction. None leaves a stamp, so what comes back is as it was. */

/** What else goes to the bin with a record, and what changes with that. */
interface Along {
  belongings?: Removed;
  changes?: Change[];
}

/** The changes that move a record, and all that it owns, to the bin. */
export async function removing(
  list: List,
  record: Stamped,
  along: Along = {},
): Promise<{ item: Binned; changes: Change[] }> {
  const kind = kindOf(list);
  const belongings = { ...along.belongings };
  let changes = [...deleting(kind, record), ...(along.changes ?? [])];
  for (const owned of lists().filter((other) => kindOf(other).owner === list)) {
    belongings[owned] = await readAll(kindOf(owned), `${kind.nameOf(record)}/`);
    changes = changes.concat(belongings[owned].flatMap((item) => deleting(kindOf(owned), item)));
  }
  const binned = binning(list, record, { belongings });
  return { item: binned.item, changes: changes.concat(binned.changes) };
}

export async function remove<Name extends List>(list: Name, record: ItemOf<Name>, along?: Along): Promise<Binned> {
  const { item, changes } = await removing(list, record, along);
  await write(changes);
  if (trouble.peek())
    stuckDeletions.set(
      item.id,
      changes.filter(([, value]) => !value),
    );
  return item;
}

export function savesOf(player: string): Save[] {
  return saves.all.filter((save) => save.players.includes(player));
}

/** The note that holds the name which a player gave last to a teacher or a friend. */
export const nameNote = (player: string): string => `page/name/${player}`;

/** Takes the player's rows and games in progress too. Those who played with them keep their own rows. */
export async function removePlayer(id: string): Promise<Binned | undefined> {
  const binned = (await openBin()).all.filter(({ label }) => label.kind === 'player');
  const [rows, seen, summaries, earlier] = await Promise.all([
    allRows(id),
    readKeys(under(`${SEEN}${id}/`)),
    forgettingSummaries(),
    readRemoved(binned),
  ]);
  const player = players.get(id);
  if (!player) return undefined;

  const seating = (result: Result, isTheirs: boolean): Result => ({
    ...result,
    players: result.players.map((other) => ((other === id) === isTheirs ? other : null)),
  });
  // A game with somebody who is in the bin already comes back with whichever of the two is last.
  const shared = earlier
    .flatMap((removed) => (removed.saves ?? []) as Save[])
    .filter((save) => save.players?.includes(id));
  return remove('players', player, {
    belongings: {
      results: rows.map(({ result }) => seating(result, true)),
      saves: [...savesOf(id), ...shared],
      seen: seen.map((key) => key.slice(SEEN.length)),
    },
    changes: [
      ...rows.flatMap(({ result }) => replacing(result, seating(result, false))),
      ...savesOf(id).flatMap((save) => deleting(KINDS.saves, save)),
      ...[...seen, notes.keyOf({ id: nameNote(id), value: '' })].map((key): Change => [key]),
      ...summaries,
    ],
  });
}
