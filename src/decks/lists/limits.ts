export const MOST_LIST_MEGABYTES = 5;
export const MOST_LIST_BYTES = MOST_LIST_MEGABYTES * 1e6;
export const MOST_PACKAGE_MEGABYTES = 500;
/** Far more than a deck can take, even with many rows left out. */
export const MOST_ROWS = 50_000;
export const MOST_COLUMNS = 50;

export type Excess = 'tooLarge' | 'tooMany';

/** Quick, so that a list far past a limit is refused before it is laid out or read. */
export function excessOf(text: string): Excess | undefined {
  if (text.length > MOST_LIST_BYTES || new TextEncoder().encode(text).length > MOST_LIST_BYTES) return 'tooLarge';
  const filledLine = /[^\s;,].*/g;
  for (let lines = 0; filledLine.test(text); lines++) if (lines === MOST_ROWS) return 'tooMany';
  return undefined;
}
