import { promisifyRequest } from 'idb-keyval';
import { is, number, object, string, unknown } from 'valibot';
import { transact } from './database.ts';
import type { Result } from './formats.ts';
import { boardInPlayedKey, type BoardName, playedFrom, playedPrefix, timeInPlayedKey } from './index-keys.ts';
import { readEntries, readKeys, readValues, under } from './reading.ts';
import { readRows, type Row, SUMMARY } from './results.ts';
import { now } from './stamps.ts';
import { outsideChanges, storedChanges, trouble, waiting, write } from './writing.ts';

/** Something worked out from all of one player's rows. It is kept, so that next time only the new rows are read. */
export interface Summary<State> {
  /** Part of its key. Change it whenever `add` or the state's shape changes. */
  name: string;
  /** Rows on other boards are never read. */
  wants?(board: BoardName): boolean;
  start(): State;
  /** Gets the rows in the order played, and may change `state`. */
  add(state: State, row: Row): State;
}

/** `until` is when the latest row in it was finished. */
const keptFormat = object({ name: string(), until: number(), state: unknown() });

/** Rows to a read, so that a rebuild leaves the page alive. */
const PAGE = 250;

async function folded<State>(summary: Summary<State>, state: State, newestFirst: string[]): Promise<State> {
  const keys = newestFirst.filter((key) => summary.wants?.(boardInPlayedKey(key)) ?? true).reverse();
  for (let from = 0; from < keys.length; from += PAGE)
    for (const row of await readRows(keys.slice(from, from + PAGE))) state = summary.add(state, row);
  return state;
}

export const countChanges = (): number => storedChanges.peek() + outsideChanges.peek();

/** Unless something has changed since `changes` were counted, or what it sums up, under `prefix`, is not all stored. */
export async function keepSummary(key: string, record: object, changes: number, prefix: string): Promise<void> {
  if (changes !== countChanges() || trouble.peek() || [...waiting.keys()].some((each) => each.startsWith(prefix)))
    return;
  // Not through `write`: a cache that cannot be stored is no trouble, and no news to other windows.
  await transact('readwrite', (store) => promisifyRequest(store.put(record, key))).catch(() => {});
}

export async function readSummary<State>(player: string, summary: Summary<State>): Promise<State> {
  const { name } = summary;
  const [key, changes, time] = [`${SUMMARY}${player}/${name}`, countChanges(), now()];
  const [stored] = await readValues([key]);
  const kept = is(keptFormat, stored) && stored.until <= time ? stored : { until: -1, state: summary.start() };
  const [first, end] = under(playedPrefix(player));
  const fresh = await readKeys([first, kept.until < 0 ? end : playedFrom(player, kept.until)]);
  // What a wrong clock dated ahead is never kept, or the games played until then would be passed over.
  const past = fresh.filter((each) => timeInPlayedKey(each) <= time);
  const state = await folded(summary, kept.state as State, past);
  if (past[0]) await keepSummary(key, { name, until: timeInPlayedKey(past[0]), state }, changes, first);
  return folded(summary, state, fresh.slice(0, fresh.length - past.length));
}

/** After the clock was set back, a new result lies among those that a summary already holds. */
export async function forgetSummariesPast({ players, finishedAt }: Result): Promise<void> {
  const all = await Promise.all(players.map((player) => readEntries(under(`${SUMMARY}${player}/`))));
  const stale = all.flat().filter(([, kept]) => is(keptFormat, kept) && kept.until >= finishedAt);
  if (stale.length) await write(stale.map(([key]) => [key]));
}
