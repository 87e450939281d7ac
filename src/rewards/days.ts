import { dayBefore } from '../storage/days.ts';
import { gameTally, type Tally } from './tally.ts';

/** The days in a row with a game, up to today or, if there has been none yet today, yesterday. */
export function daysInARow({ days }: Tally, today: string): number {
  const played = new Set(days);
  let count = 0;
  for (let day = played.has(today) ? today : dayBefore(today); played.has(day); day = dayBefore(day)) count++;
  return count;
}

/** At any size, on its day or later. */
export function hasDoneDaily(tally: Tally, game: string, deal: string): boolean {
  return gameTally(tally, game).dailies.includes(deal);
}
