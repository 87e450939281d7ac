import { range, sum } from '../games/lists.ts';
import { STEPS } from '../storage/study-formats.ts';
import { type Agenda, daysToStartIn, dueDayOf, NEW_A_DAY, testDayOf, type Work } from './agenda.ts';
import { type Course, stageOf, type Standing } from './course.ts';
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

export const minutesToday = (learning: Learning, { due, fresh }: Work): number =>
  minutesFor(learning, due.length, fresh.length);

export interface Outlook {
  days: number;
  /** The mean of the days that have any work. */
  minutesADay: number;
  /** `tooSoon` if some entry can no longer be recalled on two days before it. */
  reach: 'within' | 'tooSoon' | 'tooMuch';
}

/** From its `first` day until before `end`, if it is always recalled. */
function daysAsked(one: Standing, course: Course, first: number, end: number): number[] {
  const days = [];
  for (let [day, grade] = [first, one.memory?.grade]; day < end;) {
    days.push(day);
    grade = graded(grade, day, true);
    day = dueDayOf({ ...one, memory: { met: first, grade } }, course, day)!;
  }
  return days;
}

/** The way to the test, if each day's rounds are done and go well. */
export function outlookOf(learning: Learning, course: Course, { all }: Agenda, today: number): Outlook | undefined {
  const test = testDayOf(course, today);
  if (test === undefined) return undefined;
  const work = range(Math.min(test - today, HORIZON)).map(() => ({ due: 0, fresh: 0 }));
  const waiting = all.filter(({ memory }) => !memory);
  const aDay = Math.max(NEW_A_DAY, Math.ceil(waiting.length / daysToStartIn(course, today)));
  const starts = waiting.map((one, place) => ({ one, first: today + Math.floor(place / aDay) }));
  const goes = all.flatMap((one) => (one.memory ? { one, first: Math.max(today, dueDayOf(one, course, today)!) } : []));
  // Most entries of a large deck stand alike, and FSRS is slow.
  const ways = new Map<string, number[]>();
  for (const { one, first } of [...starts, ...goes]) {
    const name = JSON.stringify([first, one.memory?.grade]);
    if (!ways.has(name)) ways.set(name, daysAsked(one, course, first, today + work.length));
    for (const day of ways.get(name)!) work[day - today]![day === first && stageOf(one) === 'new' ? 'fresh' : 'due']++;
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
