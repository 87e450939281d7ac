import { range, sum } from '../../lists.ts';

/** The groups that have the same number of cards left, counted by how many cards of each are known. */
export interface Spread {
  unseen: number;
  knownCards: number;
  /** With the rank of the spread once one such group has had an unseen card shown, or is gone. */
  kinds: { known: number; count: number; shown: number; without: number }[];
  /** By `known`: the rank of the spread with one such group more. */
  with: number[];
}

/** The most known first, so that showing a card always leads to a lower rank. */
function waysToCount(groups: number, kinds: number): number[][] {
  if (kinds === 1) return [[groups]];
  return range(groups + 1).flatMap((count) => waysToCount(groups - count, kinds - 1).map((rest) => [count, ...rest]));
}

const ranks = new Map<string, number>();

/** The place of these counts among all spreads of as many groups. */
export function rankOf(counts: readonly number[]): number {
  if (!ranks.has(String(counts))) {
    waysToCount(sum(counts), counts.length).forEach((way, rank) => ranks.set(String(way), rank));
  }
  return ranks.get(String(counts))!;
}

const spreads: Spread[][][] = [];

/** Every spread of so many groups, by rank. */
export function spreadsOf(left: number, groups: number): Spread[] {
  return ((spreads[left] ??= [])[groups] ??= waysToCount(groups, left + 1).map((counts) => {
    const kinds = counts.flatMap((count, known) => {
      if (!count) return [];
      const fewer = counts.with(known, count - 1);
      const shown = known < left ? rankOf(fewer.with(known + 1, counts[known + 1]! + 1)) : -1;
      return { known, count, shown, without: rankOf(fewer) };
    });
    const knownCards = sum(counts.map((count, known) => count * known));
    const more = counts.map((count, known) => rankOf(counts.with(known, count + 1)));
    return { unseen: groups * left - knownCards, knownCards, kinds, with: more };
  }));
}
