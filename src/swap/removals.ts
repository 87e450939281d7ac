import type { Contents, Holdings } from '../backup/format.ts';
import { type Returning } from '../backup/returning.ts';
import type { Result } from '../storage/formats.ts';
import { type ItemOf, kindOf, type List, lists, ownerKey, type Stamped } from '../storage/kinds.ts';
import { moveRow } from '../storage/move-row.ts';
import { readRecords, removalKey, REMOVED } from '../storage/records.ts';
import { remove, removePlayer } from '../storage/removing.ts';
import { compareTimes } from '../storage/stamps.ts';
import { keysOf, type Verdict, verdictOn, type Verdicts } from './verdicts.ts';

/** Where one device holds what another has removed. The preview asks, and suggests the later of removal and edit. */

export interface Dispute extends Returning {
  list: List;
  item: Stamped;
  verdict: Verdict;
  /** When it, or anything that would go with it, was last changed. */
  editedAt: number;
  /** What is suggested. */
  goes: boolean;
}

/** By the removal key of what they belong to. */
function latestEdits(contents: Contents): Map<string, number> {
  const latest = new Map<string, number>();
  for (const list of lists())
    for (const item of contents[list]) {
      const seated = list === 'results' ? (item as Result).players.map((id) => kindOf('players').prefix + id) : [];
      for (const owner of [ownerKey(kindOf(list), item) ?? [], seated].flat())
        latest.set(REMOVED + owner, Math.max(latest.get(REMOVED + owner) ?? 0, item.changedAt));
    }
  return latest;
}

const rowsGoing = ({ players }: Result, { stays }: Verdict): number[] =>
  players.flatMap((player, seat) => (player && !stays?.includes(seat) ? [seat] : []));

/** Those of the contents on which the last word is that they are gone. */
export function disputesIn(contents: Contents, verdicts: Verdicts): Dispute[] {
  if (!verdicts.size) return [];
  const edits = latestEdits(contents);
  return lists().flatMap((list) => {
    const kind = kindOf(list);
    return (kind.labelOf ? contents[list] : []).flatMap((item): Dispute[] => {
      const verdict = verdictOn(verdicts, keysOf(list, item));
      if (!verdict?.isGone) return [];
      const rows = list === 'results' ? rowsGoing(item as Result, verdict) : undefined;
      if (rows?.length === 0) return [];
      const key = removalKey(kind, item);
      const editedAt = Math.max(item.changedAt, edits.get(key) ?? 0);
      const label = {
        ...kind.labelOf!(item),
        ...(rows && { players: rows.map((seat) => (item as Result).players[seat]!) }),
      };
      return [{ key, label, list, item, verdict, editedAt, goes: compareTimes([verdict.at], [editedAt]) > 0 }];
    });
  });
}

/** So that the preview also asks about what was removed under another id, or before it ever came here. */
export function withDisputed(ours: Holdings, disputes: readonly Dispute[]): Holdings {
  return { ...ours, removed: new Set([...ours.removed, ...disputes.map(({ key }) => key)]) };
}

/** To Recently removed, just as if somebody had removed it here. */
export async function carryOut({ list, item, key, verdict }: Dispute): Promise<void> {
  const kind = kindOf(list);
  const [stored] = await readRecords(kind, [kind.nameOf(item)]);
  if (!stored || removalKey(kind, stored) !== key) return;
  if (list === 'players') await removePlayer(kind.nameOf(stored));
  else if (list !== 'results') await remove<List>(list, stored as ItemOf<List>);
  else for (const seat of rowsGoing(stored as Result, verdict)) await moveRow({ result: stored as Result, seat }, null);
}
