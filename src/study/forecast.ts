import { range, sum } from '../games/lists.ts';
import { STEPS } from '../storage/study-formats.ts';
import { type Agenda, daysToStartIn, dueDayOf, NEW_A_DAY, testDayOf } from './agenda.ts';
import { type Course, stageOf } from './course.ts';
import type { Learning } from './knowledge.ts';
import { DAYS_TO_KNOW, graded, isKnown } from './memory.ts';

/** How long things will take, at the player's own pace. */

/** Some Recalls are missed, and asked again. */
const QUESTIONS_A_RECALL = 1.3;
const MOST_MINUTES_A_DAY = 60;
/** A test further off than this is planned for as far as this. */
const HORIZON = 120;

function minutesFor({ pace }: Learning, due: number, fresh: number): number {
  return Math.ceil((pace * ((due + fresh) * QUESTIONS_A_RECALL + fresh * (STEPS.length - 1))) / 60_000);
}

export const minutesToday = (learning: Learning, { due, fresh }: Pick<Agenda, 'due' | 'fresh'>): number =>
  minutesFor(learning, due.length, fresh.length);

export interface Outlook {
  days: number;
  /** The mean of the days that have any work. */
  minutesADay: number;
  /** `tooSoon` if some entry can no longer be recalled on two days before it. */
  reach: 'within' | 'tooSoon' | 'tooMuch';
}

/** The way to the test, if each day's rounds are done and go well. */
export function outlookOf(learning: Learning, course: Course, { all }: Agenda, today: number): Outlook | undefined {
  const test = testDayOf(course, today);
  if (test === undefined) return undefined;
  const work = range(Math.min(test - today, HORIZON)).map(() => ({ due: 0, fresh: 0 }));
  const waiting = all.filter(({ memory }) => !memory);
  const aDay = Math.max(NEW_A_DAY, Math.ceil(waiting.length / daysToStartIn(course, today)));
  const starts = new Map(waiting.map((one, place) => [one, today + Math.floor(place / aDay)]));
  for (const one of all) {
    let grade = one.memory?.grade;
    for (let day = starts.get(one) ?? Math.max(today, dueDayOf(one, course, today)!); work[day - today];) {
      work[day - today]![!grade && stageOf(one) === 'new' ? 'fresh' : 'due']++;
      grade = graded(grade, day, true);
      day = dueDayOf({ ...one, memory: { met: day, grade } }, course, today)!;
    }
  }
  const minutes = work.map(({ due, fresh }) => minutesFor(learning, due, fresh)).filter(Boolean);
  const minutesADay = Math.ceil(sum(minutes) / Math.max(1, minutes.length));
  const isTooSoon = all.some(({ memory }) => {
    const daysLeft = test - today - Number(memory?.grade?.day === today);
    return !isKnown(memory) && (memory?.grade?.rightDays ?? 0) + daysLeft < DAYS_TO_KNOW;
  });
  const reach = isTooSoon ? 'tooSoon' : minutesADay > MOST_MINUTES_A_DAY ? 'tooMuch' : 'within';
  return { days: test - today, minutesADay, reach };
}
