import type { Answer } from '../storage/study-formats.ts';

/** Where what was learned is filed. Ready-made decks that hold the same entries file them together. */

const GROWING = /^(ready-(?:times|sums|counting))-\d+$/;
const TWO_LANGUAGES = /^ready-words-(\w+)-(\w+)$/;

function familyOf(deck: string): { family: string; isTurned: boolean } {
  const [, first, second] = TWO_LANGUAGES.exec(deck) ?? [];
  if (first && second && first > second) return { family: `ready-words-${second}-${first}`, isTurned: true };
  return { family: GROWING.exec(deck)?.[1] ?? deck, isTurned: false };
}

export const entryKey = (deck: string, entry: string): string => `${familyOf(deck).family}/${entry}`;

export function memoryKey({ deck, entry, side }: Pick<Answer, 'deck' | 'entry' | 'side'>): string {
  const { family, isTurned } = familyOf(deck);
  return `${family}/${entry}/${side ^ Number(isTurned)}`;
}
