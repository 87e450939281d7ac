import { dateText } from '../../../../language/format.ts';

const DAY = 86_400_000;
/** Days are counted from a Thursday, and weeks begin on Monday. */
const DAYS_AFTER_MONDAY = 3;

/** In local time. */
export function weekOf(time: number): number {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return Math.floor((local / DAY + DAYS_AFTER_MONDAY) / 7);
}

export function mondayText(week: number): string {
  const monday = new Date((7 * week - DAYS_AFTER_MONDAY) * DAY);
  return dateText(monday, { day: 'numeric', month: 'short', timeZone: 'UTC' });
}
