import { isSame } from './json.ts';
import { LAST_DATE } from './version.ts';

/**
 * When a record and each of its parts changed. A clock can be wrong, so a part keeps its last few times: a change
 * then always ranks above the one that it replaced, and a time in the future counts for no more than that.
 */

export interface Stamps {
  changedAt: number;
  /** The times of each part that has been changed, the oldest first and one for a day. */
  edits?: Record<string, number[]>;
}

export type Unstamped<Item> = Omit<Item, 'version' | keyof Stamps>;

export const DAY = 86_400_000;
export const TIMES_KEPT = 4;
/** Stands in `edits` for every part that is not named there. */
export const REST = '*';
/** The `edits` of a record whose name nobody chose, so that a name given on any device wins a merge. */
export const BORROWED_NAME: Stamps['edits'] = { name: [0] };
/** A merge unites these, so their times would decide nothing. */
const UNSTAMPED = ['version', 'changedAt', 'edits', 'aliases', 'originals', 'place'];

export const now = (): number => Math.min(Math.max(Date.now(), 0), LAST_DATE);

let otherClock = 0;
export const isBelievable = (time: number): boolean => time < Math.max(now(), otherClock) + DAY;

/** Two devices merge alike only if they believe the same times. So while `work` runs, the later clock counts. */
export function withOtherClock<Answer>(time: number, work: () => Answer): Answer {
  otherClock = time;
  try {
    return work();
  } finally {
    otherClock = 0;
  }
}

export const timesOf = ({ changedAt, edits }: Stamps, part = REST): number[] =>
  edits?.[part] ?? edits?.[REST] ?? [changedAt];

const rankOf = (times: number[]): number =>
  times.reduce((rank, time) => Math.max(rank + 1, isBelievable(time) ? time : 0), 0);

/** Above zero if `one` came later. */
export const compareTimes = (one: number[], other: number[]): number =>
  rankOf(one) - rankOf(other) || one.at(-1)! - other.at(-1)!;

function withNow(times: number[]): number[] {
  const last = times.at(-1)!;
  if (Math.abs(now() - last) > DAY) return [...times, now()].slice(-TIMES_KEPT);
  return times.with(-1, Math.min(Math.max(now(), last + 1), LAST_DATE));
}

/** The stamps of a record once these parts of it have been changed. */
export function stampsAfter(before: Stamps | undefined, parts: readonly string[]): Stamps {
  if (!before) return { changedAt: now(), edits: undefined };
  if (!parts.length) return { changedAt: before.changedAt, edits: before.edits };
  const changed = Object.fromEntries(parts.map((part) => [part, withNow(timesOf(before, part))]));
  return {
    changedAt: withNow([before.changedAt]).at(-1)!,
    edits: { [REST]: timesOf(before), ...before.edits, ...changed },
  };
}

export const fieldsOf = (one: object, other: object): string[] =>
  Object.keys({ ...one, ...other }).filter((field) => !UNSTAMPED.includes(field));

/** Only a change is a change: saving a record as it was gives it no new time. */
export function changedFields<Item extends object>(before: Item | undefined, after: Item): string[] {
  const differs = (field: string): boolean => !isSame(before?.[field as keyof Item], after[field as keyof Item]);
  return fieldsOf(before ?? {}, after).filter(differs);
}
