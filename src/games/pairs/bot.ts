import { botsFor } from '../memory/bots/bots.ts';

/** Points, by the number of cards taken at once. */
export const POINTS: readonly number[] = [0, 0, 1];

export const bots = botsFor({ points: POINTS });
