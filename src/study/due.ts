import { agendaOf, dueDayOf, testDayOf } from './agenda.ts';
import type { Course, Standing } from './course.ts';
import { memoryKey } from './keys.ts';
import { readStudies, type Studies } from './read.ts';
import { today } from './days.ts';

export interface Scheduled extends Standing {
  course: Course;
  due: number;
}

/** What was learned outside the chosen part still comes due, though not for that part's test. */
function withRest(course: Course): Course[] {
  const chosen = new Set(course.entries);
  return [course, { ...course, plan: {}, entries: course.deck.entries.filter((entry) => !chosen.has(entry)) }];
}

/** Every entry that has a day, in all decks, the earliest first. One that several decks share is there once. */
export function scheduleOf({ learning, courses }: Studies, day: number): Scheduled[] {
  const all = courses.flatMap(withRest).flatMap((course) => {
    const agenda = agendaOf(learning, course, day);
    // Before a test, the day's new entries cannot wait either.
    const fresh = testDayOf(course, day) === undefined ? [] : agenda.fresh;
    const dated = new Set([...agenda.due, ...fresh, ...agenda.all.filter(({ memory }) => memory)]);
    return [...dated].map((one) => ({ ...one, course, due: dueDayOf(one, course, day) ?? day }));
  });
  const seen = new Set<string>();
  return all
    .sort((one, other) => one.due - other.due)
    .filter(({ about }) => !seen.has(memoryKey(about)) && seen.add(memoryKey(about)));
}

export const dueIn = (studies: Studies, day: number): Scheduled[] =>
  scheduleOf(studies, day).filter(({ due }) => due <= day);

export async function readDueByDeck(player: string): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const { course } of dueIn(await readStudies(player), today()))
    counts.set(course.deck.id, (counts.get(course.deck.id) ?? 0) + 1);
  return counts;
}

export const countDue = async (player: string): Promise<number> => dueIn(await readStudies(player), today()).length;
