import { range } from '../games/lists.ts';
import { dayNumber } from './days.ts';
import { type Scheduled, scheduleOf } from './due.ts';
import { isKnown } from './memory.ts';
import type { Studies } from './read.ts';

const WEEKS = 26;
const DAYS_AHEAD = 7;
const HARDEST = 5;

/** What Progress shows of Study. */
export interface Overview {
  /** How many entries were known today and on this weekday of each week before, the earliest first. */
  weeks: { day: number; known: number }[];
  /** For today, with all that is overdue, and each of the next days. */
  coming: number[];
  /** Of those not known, the ones missed on most days. */
  hardest: Scheduled[];
}

export function overviewOf(studies: Studies, today: number): Overview {
  const days = studies.learning.days.map(({ day, known }) => ({ day: dayNumber(day), known }));
  const count = Math.min(WEEKS, 1 + Math.ceil((today - (days[0]?.day ?? today) + 1) / 7));
  const weeks = range(count)
    .map((week) => today - 7 * (count - 1 - week))
    .map((day) => ({ day, known: days.findLast((one) => one.day <= day)?.known ?? 0 }));
  const schedule = scheduleOf(studies, today);
  const missesOf = ({ memory }: Scheduled): number => (isKnown(memory) ? 0 : (memory?.grade?.wrongDays ?? 0));
  return {
    weeks,
    coming: range(DAYS_AHEAD).map((ahead) => schedule.filter(({ due }) => Math.max(0, due - today) === ahead).length),
    hardest: schedule
      .filter(missesOf)
      .sort((one, other) => missesOf(other) - missesOf(one))
      .slice(0, HARDEST),
  };
}
