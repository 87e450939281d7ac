import { sum } from '../../lists.ts';
import { decoys, type Knowledge, type Plan } from './knowledge.ts';
import { planSimply } from './simple-play.ts';

/** Alone, a miss costs one move and a split group costs at least three, so only whole groups are taken. */
export function planAlone({ groups, group, unknown }: Knowledge): number[] {
  const sure = group ?? groups.find(({ left, cards }) => left > 1 && cards.length === left);
  return sure?.cards.length ? sure.cards : unknown;
}

/**
 * A perfect memory's rule of thumb, for when the worker cannot start. It plays simply, but misses on purpose with a
 * known card when a new one would bring the next seat more points than it would bring the mover.
 * A gift helps only one of the rivals, so it weighs less the more of them there are.
 */
export function planCarefully(knowledge: Knowledge, points: readonly number[], rivals: number): Plan {
  const { groups, group, open, hasLearnt } = knowledge;
  if (!group || group.cards.length || open > 1 || !hasLearnt) return planSimply(knowledge, points);
  const gain = (group.left - 1) * points[2]!;
  const gift = sum(
    groups.map(({ left, cards }) => (left > 1 ? (left - cards.length) * (points[cards.length + 1] ?? 0) : 0)),
  );
  return gift / rivals > gain ? decoys(knowledge) : knowledge.unknown;
}
