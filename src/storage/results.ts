import type { Play, Result } from './formats.ts';
import { pointedAt, seenKey } from './index-keys.ts';
import { KINDS } from './kinds.ts';
import { readKeys, readValues, under } from './reading.ts';
import { deleting, putting, readRecords } from './records.ts';
import type { Change } from './writing.ts';

/** One person's part in a result: a row of a board. */
export interface Row {
  result: Result;
  seat: number;
}

export function seeing(play: Play): Change[] {
  return play.players.flatMap((player): Change[] => (player ? [[seenKey(player, play), 1]] : []));
}

export const adding = (result: Result): Change[] => [...putting(KINDS.results, result), ...seeing(result)];

export const readResults = (ids: readonly string[]): Promise<(Result | undefined)[]> => readRecords(KINDS.results, ids);

/** One row for each index key, but for those whose result cannot be read. */
export async function readRows(keys: readonly string[]): Promise<(Row & { key: string })[]> {
  const targets = keys.map(pointedAt);
  const results = await readResults(targets.map(({ id }) => id));
  return results.flatMap((result, index) => {
    const { seat } = targets[index]!;
    return result?.players[seat] ? [{ result, seat, key: keys[index]! }] : [];
  });
}

/** For each seat, whether its player has seen this deal. */
export async function haveSeen(play: Play): Promise<boolean[]> {
  return (await readValues(play.players.map((player) => seenKey(player ?? '', play)))).map(Boolean);
}

/** A result that is nobody's is deleted. */
export function replacing(before: Result, after: Result): Change[] {
  return [...deleting(KINDS.results, before), ...(after.players.some(Boolean) ? adding(after) : [])];
}

export const SUMMARY = 'summary/';

/** Goes with every change to results but the end of a game. */
export async function forgettingSummaries(): Promise<Change[]> {
  return (await readKeys(under(SUMMARY))).map((key) => [key]);
}
