import * as v from 'valibot';
import { originalFormat } from '../deck-formats.ts';
import { date, edits, flag, id, name } from '../fields.ts';
import { entryFormat, scoreFormat } from '../formats.ts';
import { dataUrlFormat } from '../media-bytes.ts';
import { LAST_DATE } from '../version.ts';

/** The shapes of formats 1 and 2 that format 3 no longer has. Released, so they never change. */

type Plain = Record<string, unknown>;

/** Under a wrong clock, format 1 wrote times that it then took for damage. */
export function withTimesInRange(record: Plain): Plain {
  const times = ['changedAt', 'finishedAt'].flatMap((field) => {
    const time = record[field];
    return typeof time === 'number' ? [[field, Math.min(Math.max(time, 0), LAST_DATE)] as const] : [];
  });
  return { ...record, ...Object.fromEntries(times) };
}

const stamped = { changedAt: date, edits, id, name };

export const oldPhotoFormat = v.object({
  ...stamped,
  image: dataUrlFormat,
  whole: v.optional(dataUrlFormat),
  frame: originalFormat.entries.frame,
});

/** A deck that was sent to the device had `received`. */
export const oldPhotoDeckFormat = v.object({ ...stamped, photos: v.array(id), filler: id, received: v.optional(id) });

export const oldWordDeckFormat = v.object({
  ...stamped,
  entries: v.pipe(
    v.array(entryFormat),
    v.check((entries) => new Set(entries.map((entry) => entry.id)).size === entries.length),
  ),
  keepsCase: flag,
  received: v.optional(id),
});

/** A game with pictures had their names in `faces`, and no deck. */
const oldCardFields = {
  faces: v.array(v.string()),
  entries: v.optional(v.array(entryFormat)),
  deck: v.optional(v.object({ id, name })),
};
export type OldCards = v.InferOutput<v.ObjectSchema<typeof oldCardFields, undefined>>;

export const oldPlayFormat = v.looseObject(oldCardFields);

const oldPupilFormat = v.looseObject({ id, score: scoreFormat, otherCards: flag });

export const oldSheetFormat = v.looseObject({ ...stamped, ...oldCardFields, pupils: v.array(oldPupilFormat) });

export const oldBinnedFormat = v.object({
  id,
  kind: v.picklist(['player', 'deck', 'wordDeck', 'photo', 'sheet']),
  photos: v.array(id),
  removedAt: date,
});
