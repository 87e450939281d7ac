import { type Grade, Rating } from 'ts-fsrs';

/** The ids of the entries whose cards were picked first and second in one move. */
export type Attempt = readonly [first: string, second: string];

export const isMiss = ([first, second]: Attempt): boolean => first !== second;

/** What a finished game of open cards says about each of its entries. */
export function gradesOf(attempts: readonly Attempt[]): Map<string, Grade> {
  const misses = attempts.filter(isMiss);
  return new Map<string, Grade>([
    // The last pair had no rival. Of an entry's grades, the one further down stands.
    ...attempts.slice(0, -1).map(([id]) => [id, Rating.Good] as const),
    ...misses.map(([, id]) => [id, Rating.Hard] as const),
    ...misses.map(([id]) => [id, Rating.Again] as const),
  ]);
}
