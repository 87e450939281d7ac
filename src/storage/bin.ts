import { ASIDE } from './aside.ts';
import { BINNED, type Binned, CONTENTS, LOOSE, loosening, type Removed, unbinning } from './binning.ts';
import { kindOf, lists, mediaIn } from './kinds.ts';
import { MEDIA } from './media.ts';
import { readEntries, readValues, under } from './reading.ts';
import { readAll, REMOVED } from './records.ts';
import { openShelf, type Shelf } from './shelf.ts';
import { DAY, now } from './stamps.ts';
import { forgettingFormerPhotos } from './upgrade/former-photos.ts';
import { makeRoom } from './write-or-fail.ts';
import { type Change, trouble, waiting, write } from './writing.ts';

/** What was removed waits here, on this device alone. Its photos stay in place, so saves and reviews still show them. */

export type { Binned };

const DAYS_IN_BIN = 30;

/** An item that seems older than this has met a wrong clock. */
const MOST_BELIEVABLE_DAYS = 365;

export const openBin = (): Promise<Shelf<Binned>> => openShelf(BINNED);

export async function readRemoved(items: readonly Binned[]): Promise<Removed[]> {
  return (await readValues(items.map((item) => CONTENTS + item.id))).map((removed) => Object(removed) as Removed);
}

const daysIn = ({ removedAt }: Binned): number => (now() - removedAt) / DAY;

export function daysLeft(item: Binned): number {
  return Math.min(Math.max(Math.ceil(DAYS_IN_BIN - daysIn(item)), 0), DAYS_IN_BIN);
}

/** Those of the media that no record and none of the `binned` names, or with `ownMedia` owns. */
async function unneeded(ids: string[], binned: readonly Binned[], how: 'mediaOf' | 'ownMedia'): Promise<string[]> {
  if (!ids.length) return [];
  const needed = new Set(
    binned.flatMap((item) => (how === 'ownMedia' ? item.ownMedia : [...item.media, ...item.ownMedia])),
  );
  for (const list of lists().filter((one) => kindOf(one)[how]))
    for (const id of mediaIn({ [list]: await readAll(kindOf(list)) }, how)) needed.add(id);
  // What this release cannot read has no format to ask.
  const aside = JSON.stringify(await readEntries(under(ASIDE)), (_, part) => (typeof part === 'bigint' ? 0 : part));
  return trouble.peek() === 'unreachable' ? [] : ids.filter((id) => !needed.has(id) && !aside.includes(id));
}

/** For each item, the deletions that its removal could not store because the disk was full. */
export const stuckDeletions = new Map<string, Change[]>();

/** With it goes what waits in the bin and could only have come back to it. Games that show its photos get others. */
export async function deleteForGood(item: Binned): Promise<void> {
  const { all } = await openBin();
  const [isBack] = await readValues([item.key]);
  const items = [item, ...all.filter(({ owners }) => !isBack && owners.includes(item.key))];
  const others = all.filter(({ id }) => !items.some((one) => one.id === id));
  const media = await unneeded([...new Set(items.flatMap(({ ownMedia }) => ownMedia))], others, 'ownMedia');
  const stuck = stuckDeletions.get(item.id)?.filter(([key]) => waiting.has(key) && !waiting.get(key)!.value) ?? [];
  const deletions = [
    ...items.flatMap(unbinning),
    ...media.map((id): Change => [MEDIA + id]),
    ...(await forgettingFormerPhotos(media)),
    ...stuck,
  ];
  await makeRoom(deletions);
  await write([
    ...deletions,
    ...media.map((id): Change => [REMOVED + MEDIA + id, now()]),
    ...loosening(items.flatMap((one) => one.media).filter((id) => !media.includes(id))),
  ]);
}

/** Only a day after they came loose: another window may be about to name them. */
async function deleteLooseMedia(binned: readonly Binned[]): Promise<void> {
  const loose = (await readEntries(under(LOOSE))).filter(([, since]) => Math.abs(now() - Number(since)) > DAY);
  const ids = loose.map(([key]) => key.slice(LOOSE.length));
  const media = await unneeded(ids, binned, 'mediaOf');
  if (ids.length) await write([...loose.map(([key]): Change => [key]), ...media.map((id): Change => [MEDIA + id])]);
}

/** One clock reading empties nothing: starts on two days must both find an item's days over. */
export async function emptyOldBin(): Promise<void> {
  const bin = await openBin();
  for (const item of bin.all) {
    const [days, { overdueAt }] = [daysIn(item), item];
    if (!bin.get(item.id)) continue;
    if (days < -1 || days > MOST_BELIEVABLE_DAYS) await bin.put({ ...item, removedAt: now(), overdueAt: undefined });
    else if (days <= DAYS_IN_BIN) await (overdueAt && bin.put({ ...item, overdueAt: undefined }));
    else if (!overdueAt || overdueAt > now()) await bin.put({ ...item, overdueAt: now() });
    else if (now() - overdueAt >= DAY) await deleteForGood(item);
  }
  await deleteLooseMedia(bin.all);
}
