import { signal } from '@preact/signals';
import * as v from 'valibot';
import { gameById } from '../games/index.ts';
import { checked } from './aside.ts';
import { date, matching, stored } from './fields.ts';
import { fitsItsGame, type Play, playFields, type Result, scoreFormat } from './formats.ts';
import { indexKeys, pointedAt, RESULT, seenKey } from './index-keys.ts';
import { readKeys, readValues, under } from './reading.ts';
import { type Change, write } from './writing.ts';

export const resultFormat: v.GenericSchema<unknown, Result> = v.pipe(
  stored({
    ...playFields,
    scores: v.array(scoreFormat),
    finishedAt: date,
    day: matching(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/),
  }),
  v.check(
    ({ game, setup, players, practice, scores }) =>
      !!gameById(game)?.ranking && fitsItsGame(game, setup, [players, practice, scores]),
  ),
);

/** One person's part in a result: a row of a board. */
export interface Row {
  result: Result;
  seat: number;
}

/** Counts this window's changes to stored results, so that screens read them again. */
export const resultChanges = signal(0);

export function seeing(play: Play): Change[] {
  return play.players.flatMap((player): Change[] => (player ? [[seenKey(player, play), 1]] : []));
}

export function adding(result: Result): Change[] {
  return [[RESULT + result.id, result], ...indexKeys(result).map((key): Change => [key, 1]), ...seeing(result)];
}

export function removing(result: Result): Change[] {
  return [RESULT + result.id, ...indexKeys(result)].map((key) => [key]);
}

export async function readResults(ids: readonly string[]): Promise<(Result | undefined)[]> {
  const keys = ids.map((id) => RESULT + id);
  return (await readValues(keys)).map((value, index) => checked(resultFormat, keys[index]!, value));
}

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
  return [...removing(before), ...(after.players.some(Boolean) ? adding(after) : [])];
}

export const SUMMARY = 'summary/';

/** Goes with every change to results but the end of a game. */
export async function forgettingSummaries(): Promise<Change[]> {
  return (await readKeys(under(SUMMARY))).map((key) => [key]);
}

export async function replaceResult(before: Result, after: Result): Promise<void> {
  await write([...replacing(before, after), ...(await forgettingSummaries())]);
  resultChanges.value++;
}
