import type { Choices } from '../session/deal.ts';
import { players } from '../storage/shelves.ts';

export interface WantedDeal {
  kind: 'fresh' | 'today' | 'shared';
  /** What has been typed or pasted. */
  text: string;
}

/** A set-up as it stands. The history keeps it, so that Back and a reload find it as it was left. */
export interface Draft {
  choices: Choices;
  wanted: WantedDeal;
  /** Stands in for the last chosen deck: a sent game's, or pictures where that deck cannot fill a link's size. */
  deck?: string;
  /** The kept cards that a caller is to call. They settle the deck, the size and the code. */
  pool?: string;
  /** What a pupil has typed as their name. */
  name?: string;
  /** Whether the choices that are folded at first have been asked for. */
  showsAll?: boolean;
}

/** Its people may have been changed or removed since it was kept. Those who were never stored stay as they are. */
export function refreshed(draft: Draft): Draft {
  const before = draft.choices.people;
  const people = before.flatMap((person) => players.get(person.id) ?? ('changedAt' in person ? [] : person));
  return {
    ...draft,
    choices: { ...draft.choices, people, first: people.length < before.length ? 0 : draft.choices.first },
  };
}
