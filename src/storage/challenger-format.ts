import * as v from 'valibot';
import { id, matching, name, stored } from './fields.ts';
import { DEAL_CODE, markFields, scoreFormat } from './formats.ts';

/** A friend's game on a deal of the day, from their challenge. */
export const challengerFormat = stored({
  id,
  game: id,
  deal: matching(DEAL_CODE),
  name: v.optional(name),
  picture: id,
  colour: v.optional(id),
  score: scoreFormat,
  ...markFields,
});
export type Challenger = v.InferOutput<typeof challengerFormat>;
