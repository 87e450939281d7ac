import type { Rules } from '../games/game.ts';
import { BadSteps, readSteps, replay } from '../games/steps.ts';
import { setupOf } from './lessons.ts';
import type { Pupil, Sheet } from './sheets.ts';

/** The group of the card that was picked first, and the group that it was taken for. */
export type Miss = [group: number, takenFor: number];

/** Only with open cards is a miss a matter of knowing. */
export function missesOf(rules: Rules, sheet: Sheet, { steps, otherCards }: Pupil): Miss[] {
  if (!sheet.open || otherCards) return [];
  try {
    const attempts = rules.attempts?.(replay(rules, setupOf(sheet), readSteps(steps))) ?? [];
    return attempts.filter(([first, second]) => first !== second);
  } catch (cause) {
    if (cause instanceof BadSteps) return [];
    throw cause;
  }
}

export interface Tally {
  group: number;
  pupils: number;
}

/** How many of the lists name each group, the most named first. */
function tally(lists: number[][]): Tally[] {
  const counts = new Map<number, number>();
  for (const group of lists.flatMap((list) => [...new Set(list)])) counts.set(group, (counts.get(group) ?? 0) + 1);
  return [...counts]
    .map(([group, pupils]) => ({ group, pupils }))
    .sort((one, other) => other.pupils - one.pupils || one.group - other.group);
}

/** Pupils are counted, not misses, so that one who taps at random does not outweigh the class. */
export function mostMissed(missesByPupil: Miss[][]): (Tally & { takenFor: Tally[] })[] {
  return tally(missesByPupil.map((misses) => misses.map(([group]) => group))).map((missed) => ({
    ...missed,
    takenFor: tally(
      missesByPupil.map((misses) => misses.flatMap(([one, other]) => (one === missed.group ? other : []))),
    ),
  }));
}
