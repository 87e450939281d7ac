import * as v from 'valibot';
import { gameById } from '../games/index.ts';
import { date, flag, id, matching, name, stored } from './fields.ts';
import { cardFields, DEAL_CODE, markFields, scoreFormat } from './formats.ts';

/** One deal that was sent to a class, on the teacher's device and on each pupil's. */
export const lessonFormat = v.pipe(
  stored({
    id,
    name,
    /** Only where it was sent or its results are collected, which makes it a class sheet. */
    sentAt: v.optional(date),
    game: id,
    size: id,
    deal: matching(DEAL_CODE),
    open: flag,
    /** Its `entries` are absent until they become known. */
    ...cardFields,
  }),
  v.check(({ game, size }) => !!gameById(game)?.sizes.includes(size)),
);
export type Lesson = v.InferOutput<typeof lessonFormat>;

/** One game that was handed in. `changedAt` is when its pupil gave the name. */
export const handInFormat = stored({
  lesson: id,
  /** The pupil's. */
  id,
  name,
  picture: id,
  colour: v.optional(id),
  steps: v.string(),
  score: scoreFormat,
  finishedAt: date,
  ...markFields,
  /** A digest of the cards that it was played with, where that is known. */
  cards: v.optional(id),
});
export type HandIn = v.InferOutput<typeof handInFormat>;

/** Under which name a result was handed in from this player's seat, which a whole class may take in turn. */
export const signatureFormat = stored({ player: id, result: id, pupil: id, name });
export type Signature = v.InferOutput<typeof signatureFormat>;
