import { sum } from '../games/lists.ts';
import { type Course, type Stage, stageOf, type Standing, standingOf } from './course.ts';
import { dayNumber } from './days.ts';
import type { Learning } from './knowledge.ts';
import { DAYS_TO_KNOW, isKnown } from './memory.ts';

/** What a day asks of a player. */

export const NEW_A_DAY = 10;
/** The last new entries come this much before they must, so that a few missed days do not spoil a test. */
const MOST_SPARE_DAYS = 6;
/** What missed days left undone is spread over this many. */
const CATCH_UP_DAYS = 3;

export interface Work {
  /** The longest overdue first. */
  due: Standing[];
  /** Today's new entries. */
  fresh: Standing[];
  /** What comes if the player asks for more. */
  further: Standing[];
}

export interface Agenda extends Work {
  all: Standing[];
  counts: Record<Stage, number>;
}

/** The day of the test, until it is over. */
export function testDayOf({ plan: { test } }: Course, today: number): number | undefined {
  return test && dayNumber(test.day) >= today ? dayNumber(test.day) : undefined;
}

/** Over how many days, today included, the entries that have not been started are spread. */
export function daysToStartIn(course: Course, today: number): number {
  const test = testDayOf(course, today);
  if (test === undefined) return Infinity;
  const possible = test - today - (DAYS_TO_KNOW - 1);
  const spare = Math.min(MOST_SPARE_DAYS, Math.floor((test - Math.min(today, dayNumber(course.plan.test!.setOn))) / 3));
  return Math.max(1, possible - spare, Math.min(CATCH_UP_DAYS, possible));
}

/** Nothing for an entry that Study has not asked about. */
export function dueDayOf({ memory }: Standing, course: Course, today: number): number | undefined {
  if (!memory?.grade) return memory && Math.min(memory.met, today);
  const eve = (testDayOf(course, today) ?? Infinity) - 1;
  return memory.grade.day < eve && !isKnown(memory) ? Math.min(memory.grade.due, eve) : memory.grade.due;
}

export function agendaOf(learning: Learning, course: Course, today: number): Agenda {
  const all = course.entries.map((entry) => standingOf(learning, course, entry));
  const dueOn = new Map(all.map((one) => [one, dueDayOf(one, course, today)!]));
  const started = all.filter(({ memory }) => memory).sort((one, other) => dueOn.get(one)! - dueOn.get(other)!);

  /** Those not started yet: today's share of them, and the rest. */
  function share(wasInGames: boolean): [Standing[], Standing[]] {
    const alike = all.filter((one) => one.wasInGames === wasInGames);
    const waiting = alike.filter(({ memory }) => !memory);
    const begunToday = alike.filter(({ memory }) => memory?.met === today).length;
    const quota = Math.max(NEW_A_DAY, Math.ceil((waiting.length + begunToday) / daysToStartIn(course, today)));
    const left = Math.max(0, quota - begunToday);
    return [waiting.slice(0, left), waiting.slice(left)];
  }

  const [[fromGames, laterFromGames], [fresh, laterFresh]] = [share(true), share(false)];
  const ahead = started.filter((one) => dueOn.get(one)! > today);
  const notToday = ahead.filter(({ memory }) => memory!.grade!.day < today);
  const count = (stage: Stage): number => sum(all.map((one) => Number(stageOf(one) === stage)));
  return {
    all,
    counts: { new: count('new'), learning: count('learning'), known: count('known') },
    due: [...started.filter((one) => dueOn.get(one)! <= today), ...fromGames],
    fresh,
    further: [[...laterFromGames, ...laterFresh], notToday, ahead].find((list) => list.length) ?? [],
  };
}
