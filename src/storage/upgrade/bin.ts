import * as v from 'valibot';
import { BINNED, binning, CONTENTS, type Removed } from '../binning.ts';
import type { StoredEntry } from '../deck-formats.ts';
import { kindOf, type List, type Stamped } from '../kinds.ts';
import { putting } from '../records.ts';
import { PHOTO, photoOf } from '../sides.ts';
import type { Change } from '../writing.ts';
import { oldBinnedFormat } from './old-formats.ts';
import { type FormerPhotos, OLD_LISTS, upgradeRecord } from './records.ts';

const LISTS = { player: 'players', deck: 'decks', wordDeck: 'decks', sheet: 'lessons' } as const;

/** Format 2 put a photo into the bin with its whole deck as that then was. */
function binningPhoto(
  entries: StoredEntry[],
  photo: string,
  isHere: (entry: StoredEntry) => boolean,
): ReturnType<typeof binning> {
  const entry = entries.find(({ first, second }) => [first, second].map(photoOf).includes(photo))!;
  const part = photoOf(entry.first) === photo ? 'first' : 'second';
  return binning('entries', entry, isHere(entry) ? { part } : {});
}

/** An item of format 2's bin and its records, as today's. It keeps its id and its days. Throws at damage. */
export function upgradeBinned(
  record: unknown,
  contents: unknown,
  photos: FormerPhotos,
  isHere: (entry: StoredEntry) => boolean,
): Change[] {
  const { id, kind, removedAt, photos: ids } = v.parse(oldBinnedFormat, record);
  const old = v.parse(v.record(v.string(), v.array(v.unknown())), contents);
  const removed: Removed = { seen: old.seen as string[] | undefined };
  for (const [list, item] of OLD_LISTS.flatMap((name) =>
    (old[name] ?? []).flatMap((one) => upgradeRecord(name, one, photos)),
  ))
    (removed[list] ??= []).push(v.parse(kindOf(list).format, item));

  const main = (list: List): Stamped => removed[list]![0]!;
  const photo = photos.get(ids[0] ?? '')?.image ?? ids[0]?.replace(PHOTO, '');
  const { item, changes } =
    kind === 'photo'
      ? binningPhoto(removed.entries as StoredEntry[], photo!, isHere)
      : binning(LISTS[kind], main(LISTS[kind]), { belongings: removed });
  const [, [, records], ...removal] = changes as [Change, Change, ...Change[]];
  return [
    ...putting(BINNED, { ...item, id, removedAt }),
    [CONTENTS + id, records],
    ...removal.map(([key]): Change => [key, removedAt]),
  ];
}
