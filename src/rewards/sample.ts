import { isRanked } from '../storage/index-keys.ts';
import type { Row } from '../storage/results.ts';
import { weekOf } from './trend.ts';

/** A game that shows something of the player's memory. */
export interface Sampled {
  id: string;
  seat: number;
  at: number;
}

const LATEST = 20;
const WEEKS = 8;
const IN_A_WEEK = 4;

/** The latest games and a few from each of the weeks before, latest first: as many however long somebody has played. */
export function addToSample(sample: readonly Sampled[], { result, seat }: Row): Sampled[] {
  const counts = result.scores[seat]!.chances !== undefined && !result.setup.open && isRanked(result, seat);
  const all = counts ? [...sample, { id: result.id, seat, at: result.finishedAt }] : [...sample];
  const inWeek = new Map<number, number>();
  return all
    .sort((one, other) => other.at - one.at)
    .filter(({ at }, index) => {
      const count = (inWeek.get(weekOf(at)) ?? 0) + 1;
      inWeek.set(weekOf(at), count);
      return index < LATEST || (inWeek.size <= WEEKS && count <= IN_A_WEEK);
    });
}
