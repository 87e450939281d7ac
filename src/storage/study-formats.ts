import * as v from 'valibot';
import { date, flag, id, listOf, matching, measure, stored } from './fields.ts';
import { sortedJson } from './json.ts';

/** What Study stores: a log of answers, each player's plan for a deck, and the round that waits for them. */

const day = v.pipe(
  matching(/^\d{4}-\d\d-\d\d$/),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
/** The side that is asked for, counted as the deck was made: swapping its sides does not change this. */
const side = v.picklist([0, 1]);
const about = { deck: id, entry: id, side };

export const STEPS = ['meet', 'choose', 'recall'] as const;
export type Step = (typeof STEPS)[number];

const answerFormat = v.object({
  ...about,
  at: date,
  /** `overrule` is "I was right", and has the `at` of the Recall that it puts right. */
  step: v.picklist([...STEPS, 'overrule']),
  isRight: v.boolean(),
  /** The milliseconds since the answer before it. */
  took: measure,
  /** The entry whose answer was given instead. */
  mixedWith: v.optional(id),
});
export type Answer = v.InferOutput<typeof answerFormat>;

/** The answers of one sitting on one local day. Only the window that began it adds to it. */
export const studyLogFormat = stored({ player: id, day, id, answers: v.array(answerFormat) });
export type StudyLog = v.InferOutput<typeof studyLogFormat>;

export function mergeStudyLog(one: StudyLog, other: StudyLog): StudyLog {
  const answers = [...new Map([...one.answers, ...other.answers].map((answer) => [sortedJson(answer), answer]))]
    .sort(([text, first], [otherText, second]) => first.at - second.at || (text! < otherText! ? -1 : 1))
    .map(([, answer]) => answer);
  return { ...one, changedAt: Math.max(one.changedAt, other.changedAt), answers };
}

export const WAYS = ['type', 'tiles', 'turn'] as const;
export type Way = (typeof WAYS)[number];

const planFields = {
  side: v.optional(side),
  way: v.optional(v.picklist(WAYS)),
  /** The places of its first and last entry, from 1. */
  part: v.optional(v.tuple([measure, measure])),
  test: v.optional(v.object({ day, setOn: day })),
};
export const studyPlanFormat = stored({ player: id, deck: id, ...planFields });
export type StudyPlan = v.InferOutput<typeof studyPlanFormat>;
export type Plan = Pick<StudyPlan, keyof typeof planFields>;

/** Far more than a round has. */
const MOST_QUESTIONS = 200;

const questionFormat = v.object({ ...about, step: v.picklist(STEPS), wasMissed: flag });
export type Question = v.InferOutput<typeof questionFormat>;

const roundFormat = v.object({
  id,
  /** The first is on the table. */
  questions: listOf(questionFormat, MOST_QUESTIONS),
  /** Those that have been recalled. */
  done: listOf(questionFormat, MOST_QUESTIONS),
  asked: measure,
  /** What was answered to the first question, until Next. */
  reply: v.optional(
    v.object({ at: date, day, isRight: v.boolean(), typed: v.optional(v.string()), picked: v.optional(id) }),
  ),
});
export type Round = v.InferOutput<typeof roundFormat>;
export type Reply = NonNullable<Round['reply']>;

/** It stays when its round is given up, so that an older copy cannot bring that back. */
export const studyRoundFormat = stored({ player: id, deck: id, round: v.optional(roundFormat) });
export type StudyRound = v.InferOutput<typeof studyRoundFormat>;
