import * as v from 'valibot';
import { date, id, stored } from './fields.ts';
import { newId } from './ids.ts';
import { byId, type Kind, kindOf, KINDS, type List, mediaIn, ownerKey, type Shape, type Stamped } from './kinds.ts';
import { deleting, keyOf, putting, removalKey, type Update } from './records.ts';
import { now } from './stamps.ts';
import { VERSION } from './version.ts';
import type { Change } from './writing.ts';

/** The changes that put a record into the bin. They go into the transaction that removes or replaces it. */

const texts = v.array(v.string());

const binnedFormat = stored({
  id,
  label: v.object({
    kind: id,
    name: v.optional(v.string()),
    picture: v.optional(v.string()),
    colour: v.optional(id),
    game: v.optional(id),
    players: v.optional(v.array(id)),
  }),
  /** The record's key and, if only that was taken from it, its part. */
  key: v.string(),
  part: v.optional(id),
  /** The keys of the records without which it cannot come back. */
  owners: texts,
  /** The media that go with it when it is deleted for good, and all that it names. They stay in place until then. */
  ownMedia: texts,
  media: texts,
  removedAt: date,
  /** When a start first found its days to be over. */
  overdueAt: v.optional(date),
});
export type Binned = v.InferOutput<typeof binnedFormat>;

export const BINNED: Shape<Binned> = { prefix: 'bin/', format: binnedFormat, nameOf: byId };

/** Under this and an item's id are its records, in lists as a backup has them. */
export const CONTENTS = 'binned/';
export type Removed = Partial<Record<List, Stamped[]>> & { seen?: string[] };

interface Binning {
  /** What goes along with the record. */
  belongings?: Removed;
  part?: string;
}

export function binning(
  list: List,
  record: Stamped,
  { belongings, part }: Binning = {},
): { item: Binned; changes: Change[] } {
  const kind = kindOf(list);
  const contents: Removed = { ...belongings, [list]: [record] };
  const label = kind.labelOf!(record, part);
  const ownMedia = part ? (kind.ownMedia?.(record, part) ?? []) : mediaIn(contents, 'ownMedia');
  const item: Binned = {
    ...{ version: VERSION, changedAt: now(), id: newId(), label, key: keyOf(kind, record), part },
    owners: [ownerKey(kind, record) ?? [], label.players?.map((player) => KINDS.players.prefix + player) ?? []].flat(),
    ownMedia,
    media: part ? ownMedia : mediaIn(contents),
    removedAt: now(),
  };
  const removal: Change[] = part ? [] : [[removalKey(kind, record), now()]];
  return { item, changes: [...putting(BINNED, item), [CONTENTS + item.id, contents], ...removal] };
}

export const unbinning = (item: Binned): Change[] => [...deleting(BINNED, item), [CONTENTS + item.id]];

/** Under this and a media id stands the time since when that may be needed no more. The clean-up finds out. */
export const LOOSE = 'loose/';
export const loosening = (ids: readonly string[]): Change[] => ids.map((media) => [LOOSE + media, now()]);

/** Stores a record in the place of another, and keeps in the bin what would be lost by that. */
export function updating<Item extends Stamped>(list: List, { before, after }: Update<Item>): Change[] {
  const kind: Kind = kindOf(list);
  if (!before) return putting(kind, after);
  const kept = kind.mediaOf?.(after) ?? [];
  return [
    ...deleting(kind, before),
    ...putting(kind, after),
    ...(kind.displaced?.(before, after) ?? []).flatMap((part) => binning(list, before, { part }).changes),
    ...loosening(kind.mediaOf?.(before).filter((media) => !kept.includes(media)) ?? []),
  ];
}
