import { signal } from '@preact/signals';

const dateNow = (): string => new Date().toDateString();

/** Changes with the local date, so that what is shown of today is worked out again. */
export const today = signal(dateNow());

/** Timers sleep with the device, so it also looks whenever the app comes back. */
export function followTheDay(): void {
  const look = (): void => void (today.value = dateNow());
  function wakeAtMidnight(): void {
    look();
    setTimeout(wakeAtMidnight, new Date().setHours(24, 0, 1, 0) - Date.now());
  }
  document.addEventListener('visibilitychange', look);
  for (const event of ['focus', 'pageshow']) addEventListener(event, look);
  wakeAtMidnight();
}
