import { createEmptyCard, fsrs, type Grade, State } from 'ts-fsrs';
import { type Attempt, gradesOf, isMiss } from './grades.ts';
import { DAY, type Learning, type Memory, memoryKey, mixUpKey } from './learning.ts';

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

function review(before: Memory | undefined, day: number, grade: Grade): Memory {
  const now = new Date(day * DAY);
  const known = before && {
    state: State.Review,
    stability: before.stability,
    difficulty: before.difficulty,
    last_review: new Date(before.graded * DAY),
  };
  const { stability, difficulty, scheduled_days } = scheduler.next(
    { ...createEmptyCard(now), ...known },
    now,
    grade,
  ).card;
  return { stability, difficulty, graded: day, due: day + scheduled_days };
}

/** Adds one finished game to what is known, in place. Games come oldest first. */
export function learnFrom(learning: Learning, deck: string, day: number, attempts: readonly Attempt[]): void {
  for (const [entry, grade] of gradesOf(attempts)) {
    const key = memoryKey(deck, entry);
    const before = learning.memories[key];
    if (!before || before.graded < day) learning.memories[key] = review(before, day, grade);
  }
  for (const miss of attempts.filter(isMiss)) {
    const key = mixUpKey(deck, miss);
    learning.mixUps[key] = (learning.mixUps[key] ?? 0) + 1;
  }
}
