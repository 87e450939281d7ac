import type { Result, Save } from '../storage/formats.ts';
import { byList, kindOf, KINDS, type Label, lists, ownerKey, type Stamped } from '../storage/kinds.ts';
import { removalKey, REMOVED, type Update } from '../storage/records.ts';
import type { Contents } from './format.ts';

/** What was removed on this device, and a backup would bring back. */

export interface Returning {
  /** Its removal key. */
  key: string;
  label: Label;
}

/** A new record, another game in its slot, or a row for a seat that was empty. */
function isReturn({ before, after }: Update<Stamped & Partial<Pick<Result, 'id' | 'players'>>>): boolean {
  return !before || before.id !== after.id || !!after.players?.some((id, seat) => id && !before.players![seat]);
}

export function returningIn(plan: Record<string, unknown[]>, removed: ReadonlySet<string>): Returning[] {
  return lists().flatMap((list) => {
    const kind = kindOf(list);
    return (plan[list] as Update<Stamped>[])
      .filter((update) => removed.has(removalKey(kind, update.after)) && isReturn(update))
      .map(({ after }) => ({ key: removalKey(kind, after), label: kind.labelOf!(after) }));
  });
}

/** The contents without the records that have these removal keys, and without all that belongs to those. */
export function without(contents: Contents, keys: readonly string[]): Contents {
  if (!keys.length) return contents;
  const declined = new Set(keys);
  const isAway = (player: string | null | undefined): boolean => declined.has(REMOVED + KINDS.players.prefix + player);
  const rest = byList((list, kind) =>
    (contents[list] as Stamped[]).filter(
      (item) => !declined.has(removalKey(kind, item)) && !declined.has(REMOVED + ownerKey(kind, item)),
    ),
  );
  return {
    ...contents,
    ...rest,
    saves: (rest.saves as Save[]).filter(({ players }) => !players.some(isAway)),
    results: (rest.results as Result[]).map((one) => ({
      ...one,
      players: one.players.map((id) => (isAway(id) ? null : id)),
    })),
    seen: contents.seen.filter((deal) => !isAway(deal.split('/')[0])),
  } as Contents;
}
