import * as v from 'valibot';
import type { Source } from '../../../decks/lists/file.ts';
import type { Choices } from '../../../decks/lists/read.ts';

/** A list, and what somebody has chosen about it. */
export interface ListDraft<From extends Source = Source> {
  source: From;
  choices: Choices;
  isSwapped?: boolean;
  /** Of the sides as the list has them. An empty text is the choice of none. */
  languages?: Record<number, string>;
}

export interface Typed extends ListDraft<Extract<Source, { text: string }>> {
  deckName: string;
}

const keptFormat = v.looseObject({
  deckName: v.string(),
  source: v.looseObject({ text: v.string() }),
  choices: v.looseObject({}),
});
const BLANK: Typed = { deckName: '', source: { text: '' }, choices: {} };

/** The session's storage outlasts Back and a reload, and belongs to one window. */
const keyOf = (deckId = 'new'): string => `card-den/list/${deckId}`;

export function recallTyped(deckId?: string): Typed {
  try {
    return v.parse(keptFormat, JSON.parse(sessionStorage.getItem(keyOf(deckId)) ?? ''));
  } catch {
    return BLANK;
  }
}

/** Without `typed`, forgets it. */
export function keepTyped(deckId: string | undefined, typed?: Typed): void {
  try {
    // First, so that an older list never comes back in place of one that does not fit.
    sessionStorage.removeItem(keyOf(deckId));
    if (typed) sessionStorage.setItem(keyOf(deckId), JSON.stringify(typed));
  } catch {
    // The browser allows no storage. The list is still on screen.
  }
}
