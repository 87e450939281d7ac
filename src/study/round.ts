import type { Question, Reply, Round, Step } from '../storage/study-formats.ts';
import type { Work } from './agenda.ts';
import { stageOf, type Standing } from './course.ts';

/** The order of a round's questions. */

const SIZE = 10;
/** So that one or two entries are not left for a round of their own. */
const LARGEST_SIZE = 12;
/** How many other questions come before a missed one is asked again. */
const BETWEEN = 3;
/** When each of a new entry's steps comes. The next entry is `APART` later, so their steps take turns. */
const TIMES: [Step, number][] = [
  ['meet', 0],
  ['choose', 4],
  ['recall', 11],
];
const APART = 3;

/** Today's work. With none left, more only for a player who wants it. */
export function entriesForRound({ due, fresh, further }: Work, wantsMore = false): Standing[] {
  const today = [...due, ...fresh];
  if (!today.length && wantsMore) return further.slice(0, SIZE);
  return today.length <= LARGEST_SIZE ? today : today.slice(0, SIZE);
}

export function newRound(id: string, entries: readonly Standing[]): Round {
  const fresh = entries.filter((one) => stageOf(one) === 'new');
  const due = entries
    .filter((one) => stageOf(one) !== 'new')
    .map(({ about }): Question => ({ ...about, step: 'recall' }));
  const steps = fresh
    .flatMap(({ about }, place) => TIMES.map(([step, time]) => ({ ...about, step, time: time + APART * place })))
    .sort((one, other) => one.time - other.time)
    .map(({ time, ...question }): Question => question);
  // A single new entry has only due ones to put between its steps.
  const between = fresh.length === 1 ? due.splice(-(TIMES.length - 1)) : [];
  const questions = [...due, ...steps.flatMap((question, place) => [question, ...between.slice(place, place + 1)])];
  return { id, questions, done: [], asked: 0 };
}

export const withReply = (round: Round, reply: Reply): Round => ({ ...round, reply });

/** Takes the first question off the table. A missed Recall comes back. */
export function next({ reply, ...round }: Round): Round {
  const [question, ...rest] = round.questions as [Question, ...Question[]];
  const moved = { ...round, questions: rest, asked: round.asked + 1 };
  if (question.step !== 'recall') return moved;
  if (reply?.isRight) return { ...moved, done: [...round.done, question] };
  return { ...moved, questions: rest.toSpliced(BETWEEN, 0, { ...question, wasMissed: true }) };
}

export const countEntries = ({ questions, done }: Round): number =>
  done.length + questions.filter(({ step }) => step === 'recall').length;
