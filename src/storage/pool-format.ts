import * as v from 'valibot';
import { date, id, matching, measure, stored } from './fields.ts';
import { cardFields, DEAL_CODE, optionsFormat } from './formats.ts';

/** What a set of numbered cards was drawn from, kept once they have been printed or sent. */
export const poolFormat = v.pipe(
  stored({
    id,
    game: id,
    size: id,
    deal: matching(DEAL_CODE),
    /** Those that decide what the cards show. */
    options: optionsFormat,
    ...cardFields,
    keptAt: date,
    /** How many games have been called for them. */
    games: measure,
  }),
  v.check(({ deck }) => !!deck),
);
export type Pool = v.InferOutput<typeof poolFormat>;
