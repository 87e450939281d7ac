import { createEmptyCard, fsrs, Rating, State } from 'ts-fsrs';
import { DAY } from '../storage/stamps.ts';

/** How well one entry is remembered in one direction. Days are day numbers. */
export interface Memory {
  met: number;
  /** From its first graded Recall on. */
  grade?: Graded;
}

export interface Graded {
  day: number;
  isRight: boolean;
  due: number;
  stability: number;
  difficulty: number;
  rightDays: number;
  wrongDays: number;
}

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** A longer delay is likelier a clock in the wrong year, which FSRS would take for a feat of memory. */
const LONGEST_DELAY = 300;
const KNOWN_INTERVAL = 7;
export const DAYS_TO_KNOW = 2;

export function graded(last: Graded | undefined, day: number, isRight: boolean): Graded {
  const before = last && day - last.due <= LONGEST_DELAY ? last : undefined;
  const now = new Date(day * DAY);
  const state = before && {
    state: State.Review,
    stability: before.stability,
    difficulty: before.difficulty,
    last_review: new Date(before.day * DAY),
  };
  const { card } = scheduler.next({ ...createEmptyCard(now), ...state }, now, isRight ? Rating.Good : Rating.Again);
  return {
    day,
    isRight,
    due: day + card.scheduled_days,
    stability: card.stability,
    difficulty: card.difficulty,
    rightDays: (before?.rightDays ?? 0) + Number(isRight),
    wrongDays: (before?.wrongDays ?? 0) + Number(!isRight),
  };
}

export function isKnown(memory: Memory | undefined): boolean {
  const grade = memory?.grade;
  return !!grade?.isRight && grade.rightDays >= DAYS_TO_KNOW && grade.due - grade.day >= KNOWN_INTERVAL;
}
