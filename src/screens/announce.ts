import { signal } from '@preact/signals';

/** What the one live region says. `count` makes the same words twice two announcements. */
export const announcement = signal({ words: '', count: 0 });

export function announce(words: string): void {
  announcement.value = { words, count: announcement.peek().count + 1 };
}
