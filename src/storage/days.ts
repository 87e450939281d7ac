/** The local date, as YYYY-MM-DD. */
export function dayOf(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

export function dealOfTheDay(date = new Date()): string {
  return dayOf(date).replaceAll('-', '');
}

/** Noon, so that a change to summer time cannot skip a day. */
export const noonOf = (day: string): Date => new Date(`${day}T12:00`);

export function dayBefore(day: string): string {
  const date = noonOf(day);
  date.setDate(date.getDate() - 1);
  return dayOf(date);
}
