import { dayOf } from '../storage/days.ts';
import { DAY } from '../storage/stamps.ts';

/** A local date, YYYY-MM-DD, as a count of days: no time zone or summer time can shift it. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY;

export const dayText = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

export const today = (): number => dayNumber(dayOf(new Date()));
