import type { Result } from '../storage/formats.ts';
import { recentRows } from '../storage/history.ts';
import { type BoardName, twinsDeckOf } from '../storage/index-keys.ts';
import { KINDS } from '../storage/kinds.ts';
import { readAll } from '../storage/records.ts';
import { DAY, now } from '../storage/stamps.ts';
import { deskOf, signatureOf } from './signing.ts';

/** No device can know that its code was read, so one that has been shown stays at hand this long. */
const AT_HAND = 7 * DAY;

export interface SentGame {
  result: Result;
  /** Its code has not been shown yet. */
  isWaiting: boolean;
}

/** The player's latest finished game of each lesson, the latest first, since handing that in speaks for those before it. */
export async function gamesToHandIn(player: string): Promise<SentGame[]> {
  const lessons = await readAll(KINDS.lessons);
  const mayBeSent = ({ game, size, deck }: BoardName): boolean =>
    lessons.some((one) => one.game === game && one.size === size && twinsDeckOf(one)?.id === deck);
  const [rows, signatures] = await Promise.all([
    recentRows(player, mayBeSent, Infinity),
    readAll(KINDS.signatures, `${player}/`),
  ]);
  const results = rows.map(({ result }) => result);
  const unseen = new Set(lessons.map(({ id }) => id));
  return results
    .filter(({ purpose }) => purpose?.kind === 'sent' && unseen.delete(purpose.lesson!))
    .flatMap((result) => {
      const signature = signatureOf(deskOf(result, results, signatures));
      return signature && signature.changedAt < now() - AT_HAND ? [] : { result, isWaiting: !signature };
    });
}
