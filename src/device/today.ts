import { signal } from '@preact/signals';

const dateNow = (): string => new Date().toDateString();

/** Changes with the local date, so that what is shown of today is worked out again. */
export const today = signal(dateNow());

/** An app at rest runs no timer, so this looks whenever it comes back or is touched. */
export function followTheDay(): void {
  const look = (): void => void (today.value = dateNow());
  document.addEventListener('visibilitychange', look);
  for (const event of ['focus', 'pageshow', 'pointerdown', 'keydown']) addEventListener(event, look);
}
