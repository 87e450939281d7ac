import { signal } from '@preact/signals';
import { checked } from './aside.ts';
import { type Play, type Result, resultFormat } from './formats.ts';
import { indexKeys, pointedAt, RESULT, seenKey } from './index-keys.ts';
import { readValues } from './reading.ts';
import { type Change, stampAfter, write } from './writing.ts';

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

/** Gives a row to another player, or with null to nobody. A result that is nobody's is deleted. */
export function reseating(result: Result, players: Result['players'], changedAt = stampAfter(result)): Change[] {
  return [...removing(result), ...(players.some(Boolean) ? adding({ ...result, players, changedAt }) : [])];
}

export async function moveRow({ result, seat }: Row, player: string | null): Promise<void> {
  // Another window may have changed the result since the row was drawn.
  const [stored = result] = await readResults([result.id]);
  await write(reseating(stored, stored.players.with(seat, player)));
  resultChanges.value++;
}
