import * as v from 'valibot';
import { TIMES_KEPT } from './stamps.ts';
import { LAST_DATE, upgraded, VERSION } from './upgrades.ts';

/** The parts that the formats of records are made of. */

/** The largest measure that the index keys have room for. */
export const LARGEST_MEASURE = 9_999_999_999;
/** A name or a side is limited in characters as people count them, each of which may take many code units. */
export const MOST_NAME_UNITS = 1000;

export const wholeUpTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
export const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
export const listOf = <Item>(item: v.GenericSchema<Item>, most: number, least = 0): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));

export const id = matching(/^[\w-]{1,64}$/);
export const name = v.pipe(v.string(), v.minLength(1), v.maxLength(MOST_NAME_UNITS));
export const date = wholeUpTo(LAST_DATE);
export const measure = wholeUpTo(LARGEST_MEASURE);
export const flag = v.optional(v.boolean());

const record = {
  version: v.literal(VERSION),
  changedAt: date,
  edits: v.optional(v.record(v.string(), listOf(date, TIMES_KEPT, 1))),
};

type Stored<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<typeof record & Entries, undefined>>;

/** A record of any format so far, read as today's. */
export function stored<Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema<unknown, Stored<Entries>> {
  return v.pipe(v.unknown(), v.transform(upgraded), v.object({ ...record, ...entries }));
}
