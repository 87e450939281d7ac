import type { Answer, StudyLog } from '../storage/study-formats.ts';
import { dayNumber } from './days.ts';
import { entryKey, memoryKey } from './keys.ts';
import { graded, isKnown, type Memory } from './memory.ts';

/** By an entry's key: how often it was taken for each other entry of its deck, by that one's id. */
export type MixUps = Map<string, Map<string, number>>;

/** All that one player's log says. It grows with the entries and the days, and not with the answers. */
export interface Knowledge {
  memories: Map<string, Memory>;
  mixUps: MixUps;
  decks: Set<string>;
  /** Each day of Study, the earliest first, and how many entries were known at its end, in either direction. */
  days: { day: string; known: number }[];
  /** The time of the latest answer. */
  latest: number;
  /** The milliseconds that a question has lately taken. */
  pace: number;
}

/** What games of open cards add. They grade nothing. */
export interface FromGames {
  /** The keys of the entries that format 2 had graded. */
  met: Set<string>;
  mixUps: MixUps;
  decks: Set<string>;
}

export type Learning = Knowledge & { games: FromGames };

const USUAL_PACE = 7000;
/** After this long, the player was away. */
const LONGEST_QUESTION = 60_000;
const PACE_WEIGHT = 0.05;

export function noKnowledge(): Knowledge {
  return { memories: new Map(), mixUps: new Map(), decks: new Set(), days: [], latest: 0, pace: USUAL_PACE };
}

export const nothingFromGames = (): FromGames => ({ met: new Set(), mixUps: new Map(), decks: new Set() });

export function addMixUp(mixUps: MixUps, deck: string, one: string, other: string): void {
  for (const [entry, rival] of [[one, other] as const, [other, one] as const]) {
    const rivals = mixUps.get(entryKey(deck, entry)) ?? new Map<string, number>();
    mixUps.set(entryKey(deck, entry), rivals.set(rival, (rivals.get(rival) ?? 0) + 1));
  }
}

function meet({ memories, decks }: Knowledge, answer: Answer, day: number): Memory {
  const key = memoryKey(answer);
  decks.add(answer.deck);
  return memories.get(key) ?? memories.set(key, { met: day }).get(key)!;
}

function learnDay(knowledge: Knowledge, date: string, answers: readonly Answer[]): void {
  const day = dayNumber(date);
  const nameOf = (answer: Answer): string => `${memoryKey(answer)}/${answer.at}`;
  const overruled = new Set(answers.filter(({ step }) => step === 'overrule').map(nameOf));
  const knows = (answer: Answer): number =>
    Number(([0, 1] as const).some((side) => isKnown(knowledge.memories.get(memoryKey({ ...answer, side })))));
  let known = knowledge.days.at(-1)?.known ?? 0;
  for (const answer of answers.filter(({ step }) => step !== 'overrule').sort((one, other) => one.at - other.at)) {
    const memory = meet(knowledge, answer, day);
    const isRight = answer.isRight || overruled.has(nameOf(answer));
    knowledge.latest = answer.at;
    if (answer.took <= LONGEST_QUESTION) knowledge.pace += PACE_WEIGHT * (answer.took - knowledge.pace);
    if (!isRight && answer.mixedWith) addMixUp(knowledge.mixUps, answer.deck, answer.entry, answer.mixedWith);
    if (answer.step !== 'recall' || memory.grade?.day === day) continue;
    known -= knows(answer);
    memory.grade = graded(memory.grade, day, isRight);
    known += knows(answer);
  }
  knowledge.days.push({ day: date, known });
}

/** Adds whole days to what is known, in place. They must all be later than those that it holds. */
export function learnFrom(
  knowledge: Knowledge,
  logs: readonly Pick<StudyLog, 'day' | 'answers'>[],
  today: number,
): void {
  const days = new Map<string, Answer[]>();
  for (const { day, answers } of logs) days.set(day, [...(days.get(day) ?? []), ...answers]);
  for (const [day, answers] of [...days].sort(([one], [other]) => (one < other ? -1 : 1))) {
    // Tomorrow may be another time zone's today. What is dated later than that was met, but when is not known.
    if (dayNumber(day) <= today + 1) learnDay(knowledge, day, answers);
    else for (const answer of answers) meet(knowledge, answer, dayNumber(day));
  }
}
