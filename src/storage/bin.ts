import * as v from 'valibot';
import { date, id, name, stored } from './fields.ts';
import { newId } from './ids.ts';
import { PHOTO } from './photos.ts';
import { readEntries, readValues, under } from './reading.ts';
import { byId, Shelf, type Unstamped } from './shelf.ts';
import { DAY, now } from './stamps.ts';
import { VERSION } from './upgrades.ts';
import { makeRoom } from './write-or-fail.ts';
import { type Change, trouble, waiting } from './writing.ts';

/** What was removed waits here, on this device alone. Its photos stay in place, so saves and reviews still show them. */

export const DAYS_IN_BIN = 30;
/** An item that seems older than this has met a wrong clock. */
const MOST_BELIEVABLE_DAYS = 365;
const CONTENTS = 'binned/';

const binnedFormat = stored({
  id,
  kind: v.picklist(['player', 'deck', 'wordDeck', 'photo', 'sheet']),
  name,
  /** A player's portrait. */
  picture: v.optional(id),
  colour: v.optional(id),
  photos: v.array(id),
  removedAt: date,
});
export type Binned = v.InferOutput<typeof binnedFormat>;

/** The removed records, in lists as a backup has them, and checked as a backup is when they come back. */
export type Removed = Partial<Record<string, unknown[]>>;

/** Wait for `ready()` first. */
export const bin = new Shelf<Binned>('bin/', binnedFormat, byId);

export type Label = Omit<Unstamped<Binned>, 'id' | 'removedAt'>;

export function binning(label: Label, removed: Removed): { item: Binned; changes: Change[] } {
  const item = { ...label, version: VERSION, changedAt: now(), id: newId(), removedAt: now() };
  return {
    item,
    changes: [
      [bin.keyOf(item), item],
      [CONTENTS + item.id, removed],
    ],
  };
}

export const unbinning = (item: Binned): Change[] => [[bin.keyOf(item)], [CONTENTS + item.id]];

export async function readRemoved(items: readonly Binned[]): Promise<Removed[]> {
  return (await readValues(items.map((item) => CONTENTS + item.id))).map((removed) => Object(removed) as Removed);
}

const daysIn = ({ removedAt }: Binned): number => (now() - removedAt) / DAY;

export function daysLeft(item: Binned): number {
  return Math.min(Math.max(Math.ceil(DAYS_IN_BIN - daysIn(item)), 0), DAYS_IN_BIN);
}

/** Those of the photos that no deck and nothing in the bin names, but for the record under `leaving`. */
export async function unusedPhotos(photos: readonly string[], leaving: string): Promise<string[]> {
  const entries = await Promise.all(['deck/', 'words/', bin.prefix].map((prefix) => readEntries(under(prefix))));
  if (trouble.peek() === 'unreachable') return [];
  // As text, so that a deck which this release cannot read keeps its photos too.
  const text = JSON.stringify(entries.flat().filter(([key]) => key !== leaving));
  return photos.filter((photo) => !text.includes(`"${photo}"`) && !text.includes(`"photo:${photo}"`));
}

/** For each item, the deletions that its removal could not store because the disk was full. */
export const stuckDeletions = new Map<string, Change[]>();

export async function deleteForGood(item: Binned): Promise<void> {
  const photos = (await unusedPhotos(item.photos, bin.keyOf(item))).map((photo): Change => [PHOTO + photo]);
  const stuck = stuckDeletions.get(item.id)?.filter(([key]) => waiting.has(key) && !waiting.get(key)!.value) ?? [];
  const changes = [...unbinning(item), ...photos, ...stuck];
  await makeRoom(changes);
  await bin.remove(item.id, changes);
}

/** A clock that jumps starts the thirty days again, so that one day at 2099 empties no bin. */
export async function emptyOldBin(): Promise<void> {
  await bin.ready();
  for (const item of bin.all) {
    const days = daysIn(item);
    if (days < -1 || days > MOST_BELIEVABLE_DAYS) await bin.put({ ...item, removedAt: now() });
    else if (days > DAYS_IN_BIN) await deleteForGood(item);
  }
}
