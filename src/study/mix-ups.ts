import { type DeckEntry, idsOf } from '../decks/deck.ts';
import { type Course, stageOf, standingOf } from './course.ts';
import { entryKey } from './keys.ts';
import type { Learning } from './knowledge.ts';

/** The ids of the entries that this one was taken for, in Study or with open cards, and how often: the most first. */
export function rivalsOf(learning: Learning, deck: string, entry: DeckEntry): [id: string, times: number][] {
  const rivals = new Map<string, number>();
  for (const mixUps of [learning.mixUps, learning.games.mixUps])
    for (const id of idsOf(entry))
      for (const [rival, times] of mixUps.get(entryKey(deck, id)) ?? [])
        rivals.set(rival, (rivals.get(rival) ?? 0) + times);
  return [...rivals].sort((one, other) => other[1] - one[1]);
}

export interface MixUp {
  entries: DeckEntry[];
  times: number;
}

/** The most frequent first. Two entries that are both known by now are mixed up no longer. */
export function mixUpsOf(learning: Learning, course: Course): MixUp[] {
  const { deck } = course;
  const places = new Map(deck.entries.flatMap((entry, place) => idsOf(entry).map((id) => [id, place])));
  return deck.entries
    .flatMap((entry, place) =>
      rivalsOf(learning, deck.id, entry)
        .filter(([id]) => (places.get(id) ?? -1) > place)
        .map(([id, times]) => ({ entries: [entry, deck.entries[places.get(id)!]!], times })),
    )
    .filter(({ entries }) => entries.some((one) => stageOf(standingOf(learning, course, one)) !== 'known'))
    .sort((one, other) => other.times - one.times);
}
