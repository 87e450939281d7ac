import type { Result } from '../storage/formats.ts';
import { recentRows } from '../storage/history.ts';
import { KINDS } from '../storage/kinds.ts';
import { readKeys, under } from '../storage/reading.ts';
import { readAll } from '../storage/records.ts';
import { isWaiting, openDesk } from './signing.ts';

/** The player's latest sent game that is over and has not been handed in. */
export async function gameToHandIn(player: string): Promise<Result | undefined> {
  const lessons = new Set(await readKeys(under(KINDS.lessons.prefix)));
  if (!lessons.size) return undefined;
  const [rows, signatures] = await Promise.all([
    recentRows(player, () => true, Infinity),
    readAll(KINDS.signatures, `${player}/`),
  ]);
  // Only a lesson's latest game is looked at, since handing that in speaks for those before it.
  for (const { result } of rows) {
    if (result.purpose?.kind !== 'sent' || !lessons.delete(KINDS.lessons.prefix + result.purpose.lesson)) continue;
    if (signatures.some((signature) => signature.result === result.id)) continue;
    if (isWaiting(await openDesk(result))) return result;
  }
  return undefined;
}
