import * as v from 'valibot';
import { gameById } from '../games/index.ts';
import { date, flag, id, matching, name, stored } from './fields.ts';
import { cardFields, DEAL_CODE, scoreFormat } from './formats.ts';
import { byId, Shelf } from './shelf.ts';

const pupilFormat = v.object({
  /** Their player's id on their own device. */
  id,
  name,
  picture: id,
  colour: v.optional(id),
  steps: v.string(),
  score: scoreFormat,
  finishedAt: date,
  helped: flag,
  /** Their deck had been changed, so their misses say nothing about this sheet's cards. */
  otherCards: flag,
});
export type Pupil = v.InferOutput<typeof pupilFormat>;

/** A game that was sent to a class, and what has been handed in. Its id is the lesson's. */
export const sheetFormat = v.pipe(
  stored({
    id,
    name,
    sentAt: date,
    game: id,
    size: id,
    deal: matching(DEAL_CODE),
    open: flag,
    ...cardFields,
    pupils: v.array(pupilFormat),
  }),
  v.check(({ game, size }) => !!gameById(game)?.sizes.includes(size)),
);
export type Sheet = v.InferOutput<typeof sheetFormat>;

/** Wait for `ready()` first. */
export const sheets = new Shelf<Sheet>('sheet/', sheetFormat, byId);
