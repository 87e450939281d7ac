import * as v from 'valibot';
import { TIMES_KEPT } from './stamps.ts';
import { LAST_DATE, VERSION } from './version.ts';

/** The parts that the formats of records are made of. */

/** The largest measure that the index keys have room for. */
export const LARGEST_MEASURE = 9_999_999_999;
/** A name is limited in characters as people count them, each of which may take many code units. */
export const MOST_NAME_UNITS = 1000;

/** For any name, and a side that is dealt onto a table, in characters as people count them. */
export const LONGEST_TEXT = 80;
/** For any side or note. */
export const LONGEST_SIDE = 400;
export const MOST_SIDE_UNITS = 5000;

export const wholeUpTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
export const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
export const listOf = <Item>(item: v.GenericSchema<Item>, most: number, least = 0): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));

export const id = matching(/^[\w-]{1,64}$/);
/** The hash of a photo's or a sound's bytes. */
export const mediaId = matching(/^[\da-f]{32}$/);
export const name = v.pipe(v.string(), v.minLength(1), v.maxLength(MOST_NAME_UNITS));
export const words = v.pipe(v.string(), v.minLength(1), v.maxLength(MOST_SIDE_UNITS));
export const date = wholeUpTo(LAST_DATE);
export const measure = wholeUpTo(LARGEST_MEASURE);
export const flag = v.optional(v.boolean());

export const edits = v.optional(v.record(v.string(), listOf(date, TIMES_KEPT, 1)));

const record = { version: v.literal(VERSION), changedAt: date, edits };

type Stored<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<typeof record & Entries, undefined>>;

/** A record, with its format's version and its stamps. */
export function stored<Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema<unknown, Stored<Entries>> {
  return v.object({ ...record, ...entries });
}
