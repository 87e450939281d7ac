import type { Result } from '../storage/formats.ts';
import { seenKey } from '../storage/index-keys.ts';

const firstSights = (result: Result): [deal: string, seat: number][] =>
  result.players.flatMap((player, seat) =>
    player && !result.practice[seat] ? [[seenKey(player, result), seat] as [string, number]] : [],
  );

/**
 * A player who met one deal on two tablets had a ranked row on each. These are the results, from either side, whose
 * row was the later one, now marked as practice. Neither side's own results are judged against each other.
 */
export function markRepeats(onlyOurs: readonly Result[], onlyTheirs: readonly Result[]): Result[] {
  const ours = new Map(
    onlyOurs.flatMap((result) => firstSights(result).map(([deal, seat]) => [deal, { result, seat }] as const)),
  );
  const marked = new Map<string, Result>();
  for (const result of ours.size ? onlyTheirs : [])
    for (const [deal, seat] of firstSights(result)) {
      const rival = ours.get(deal);
      if (!rival) continue;
      const lead = rival.result.finishedAt - result.finishedAt || (rival.result.id > result.id ? 1 : -1);
      const later = lead > 0 ? rival : { result, seat };
      const current = marked.get(later.result.id) ?? later.result;
      marked.set(current.id, { ...current, practice: current.practice.with(later.seat, true) });
    }
  return [...marked.values()];
}
