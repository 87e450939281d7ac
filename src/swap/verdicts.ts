import * as v from 'valibot';
import type { Contents } from '../backup/format.ts';
import { MOST_SEATS } from '../games/game.ts';
import { date, listOf, wholeUpTo } from '../storage/fields.ts';
import type { Player } from '../storage/formats.ts';
import { kindOf, KINDS, type List, lists, type Stamped } from '../storage/kinds.ts';
import { MEDIA } from '../storage/media.ts';
import { readEntries, readValues, under } from '../storage/reading.ts';
import { removalKey, REMOVED } from '../storage/records.ts';
import { now } from '../storage/stamps.ts';
import { LAST_DATE } from '../storage/version.ts';
import { write } from '../storage/writing.ts';

/**
 * The last word on each record that anybody has removed: gone, or wanted after all. These travel, so that a removal
 * reaches every device and so does its undoing. A verdict is always later than the one that it overturns.
 */

export const verdictFormat = v.object({
  /** The record's removal key. */
  key: v.pipe(v.string(), v.startsWith(REMOVED), v.maxLength(300)),
  at: date,
  isGone: v.boolean(),
  /** Of a result, the seats whose rows were not removed. */
  stays: v.optional(listOf(wholeUpTo(MOST_SEATS - 1), MOST_SEATS, 1)),
});
export type Verdict = v.InferOutput<typeof verdictFormat>;
export type Verdicts = Map<string, Verdict>;

const KEY = 'swap/verdicts';
/** `removals` are this device's own, as they were when the verdicts last took account of them. */
const storedFormat = v.object({ verdicts: v.array(verdictFormat), removals: v.record(v.string(), date) });

const rankOf = ({ isGone, stays }: Verdict): string => `${Number(!isGone)}${stays ?? ''}`;

/** At the same time, keeping wins. */
const isLater = (one: Verdict, other?: Verdict): boolean =>
  !other || one.at > other.at || (one.at === other.at && rankOf(one) > rankOf(other));

export function merged(ours: Verdicts, theirs: readonly Verdict[]): Verdicts {
  const all = new Map(ours);
  for (const verdict of theirs) if (isLater(verdict, all.get(verdict.key))) all.set(verdict.key, verdict);
  return all;
}

/** A player may have been removed under any of their ids. */
export function keysOf(list: List, item: Stamped): string[] {
  const aliases = list === 'players' ? (item as Player).aliases : [];
  return [removalKey(kindOf(list), item), ...aliases.map((alias) => REMOVED + KINDS.players.prefix + alias)];
}

export function verdictOn(verdicts: Verdicts, keys: readonly string[]): Verdict | undefined {
  return keys
    .flatMap((key) => verdicts.get(key) ?? [])
    .reduce<Verdict | undefined>((latest, one) => (isLater(one, latest) ? one : latest), undefined);
}

export const after = (time: number, ...earlier: (number | undefined)[]): number =>
  Math.min(Math.max(time, ...earlier.map((one) => (one ?? -1) + 1)), LAST_DATE);

/** As this device has it: of a result, some rows may be left. */
function gone(key: string, at: number, { results }: Contents): Verdict {
  const left = key.startsWith(REMOVED + KINDS.results.prefix)
    ? results.find((result) => removalKey(KINDS.results, result) === key)
    : undefined;
  const stays = left?.players.flatMap((player, seat) => (player ? [seat] : []));
  return { key, at, isGone: true, ...(stays?.length && { stays }) };
}

async function readRemovals(): Promise<Record<string, number>> {
  const entries = await readEntries(under(REMOVED));
  return Object.fromEntries(
    entries.filter(([key, at]) => !key.startsWith(REMOVED + MEDIA) && v.is(date, at)),
  ) as Record<string, number>;
}

/** They account for all that is removed here by now. */
export async function storeVerdicts(verdicts: Verdicts): Promise<void> {
  await write([[KEY, { verdicts: [...verdicts.values()], removals: await readRemovals() }]]);
}

/** With a new one for all that has been removed or brought back here since the last swap. */
export async function readVerdicts(ours: Contents): Promise<Verdicts> {
  const [[stored], removals] = await Promise.all([readValues([KEY]), readRemovals()]);
  const before = v.is(storedFormat, stored) ? stored : { verdicts: [], removals: {} };
  const verdicts = merged(new Map(), before.verdicts);
  // A result is still here if somebody else has a row in it, and a player if they were joined to another.
  const here = new Set(
    lists().flatMap((list) => (list === 'results' ? [] : ours[list].flatMap((item) => keysOf(list, item)))),
  );
  const removed = Object.keys(removals).filter((key) => removals[key] !== before.removals[key] && !here.has(key));
  const back = Object.keys(before.removals).filter((key) => !(key in removals));
  for (const key of removed) verdicts.set(key, gone(key, after(removals[key]!, verdicts.get(key)?.at), ours));
  for (const key of back) verdicts.set(key, { key, at: after(now(), verdicts.get(key)?.at), isGone: false });
  if (removed.length + back.length) await storeVerdicts(verdicts);
  return verdicts;
}
