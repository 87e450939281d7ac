import type { Deck } from '../decks/deck.ts';
import type { Entry } from '../storage/formats.ts';
import type { Attempt } from './grades.ts';

export const DAY = 86_400_000;

/** A local date, YYYY-MM-DD, as a count of days: no time zone or summer time can shift it. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY;

/** How well one entry is remembered, by FSRS. `graded` and `due` are day numbers. */
export interface Memory {
  stability: number;
  difficulty: number;
  graded: number;
  due: number;
}

/** All that one player's results say about the entries of every deck. */
export interface Learning {
  memories: Record<string, Memory>;
  /** How often two entries were taken for each other. */
  mixUps: Record<string, number>;
}

export const noLearning = (): Learning => ({ memories: {}, mixUps: {} });
export const memoryKey = (deck: string, entry: string): string => `${deck}/${entry}`;
export const mixUpKey = (deck: string, miss: Attempt): string => [deck, ...miss.toSorted()].join('/');

export function memoryOf({ memories }: Learning, deck: Deck, entry: Entry): Memory | undefined {
  return memories[memoryKey(deck.id, entry.id)];
}

export function studiedDecks({ memories }: Learning): string[] {
  return [...new Set(Object.keys(memories).map((key) => key.split('/')[0]!))];
}

export const STAGES = ['new', 'learning', 'known'] as const;
export type Stage = (typeof STAGES)[number];

/** An entry is known once it can be left alone for this many days. */
const KNOWN_AFTER = 7;

export function stageOf(memory: Memory | undefined): Stage {
  if (!memory) return 'new';
  return memory.due - memory.graded >= KNOWN_AFTER ? 'known' : 'learning';
}

export function countDue(learning: Learning, deck: Deck, today: number): number {
  return deck.entries.filter((entry) => (memoryOf(learning, deck, entry)?.due ?? Infinity) <= today).length;
}

export interface MixUp {
  entries: Entry[];
  times: number;
}

/** The most frequent first. Two entries that are both known by now are mixed up no longer. */
export function mixUpsOf(learning: Learning, deck: Deck): MixUp[] {
  const byId = new Map(deck.entries.map((entry) => [entry.id, entry]));
  return Object.entries(learning.mixUps)
    .flatMap(([key, times]) => {
      const [deckId, ...ids] = key.split('/');
      const entries = deckId === deck.id ? ids.flatMap((id) => byId.get(id) ?? []) : [];
      const isOpen = entries.length === 2 && entries.some((one) => stageOf(memoryOf(learning, deck, one)) !== 'known');
      return isOpen ? [{ entries, times }] : [];
    })
    .sort((one, other) => other.times - one.times);
}
