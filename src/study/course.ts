import { type Deck, type DeckEntry, idsOf } from '../decks/deck.ts';
import { baseOf } from '../language/language.ts';
import type { Side } from '../storage/formats.ts';
import type { Plan, Question } from '../storage/study-formats.ts';
import { entryKey, memoryKey } from './keys.ts';
import type { Learning } from './knowledge.ts';
import { isKnown, type Memory } from './memory.ts';

/** A deck as one player studies it. */
export interface Course {
  deck: Deck;
  plan: Plan;
  /** The side that is asked for, as the log counts it. */
  side: 0 | 1;
  /** Those of the chosen part. */
  entries: DeckEntry[];
}

/** Turns a side as the deck shows it into that side as the deck was made, and back. */
export const otherCount = (deck: Deck, side: 0 | 1): 0 | 1 => (side ^ Number(!!deck.isSwapped)) as 0 | 1;

function usualSide(deck: Deck, ownLanguage: string): 0 | 1 {
  const isForeign = (place: 0 | 1): boolean =>
    deck.entries.some(({ sides }) => !!sides[place].lang && baseOf(sides[place].lang) !== baseOf(ownLanguage));
  return otherCount(deck, isForeign(0) && !isForeign(1) ? 0 : 1);
}

/** As much of a part as the deck still has. */
export function partWithin({ entries }: Deck, part: Plan['part']): Plan['part'] {
  const [first, last] = [Math.max(1, part?.[0] ?? 1), Math.min(entries.length, part?.[1] ?? 0)];
  return first <= last ? [first, last] : undefined;
}

export function courseOf(deck: Deck, plan: Plan, ownLanguage: string): Course {
  const part = partWithin(deck, plan.part);
  const entries = part ? deck.entries.slice(part[0] - 1, part[1]) : deck.entries;
  return { deck, plan, side: plan.side ?? usualSide(deck, ownLanguage), entries };
}

export function sidesOf(deck: Deck, { sides }: DeckEntry, side: 0 | 1): { cue: Side; answer: Side } {
  const place = otherCount(deck, side);
  return { cue: sides[1 - place]!, answer: sides[place] };
}

/** In a spelling list both sides are the word. */
export function isSpelling({ sides: [one, other] }: DeckEntry): boolean {
  const areOfOneLanguage = !one.lang || !other.lang || one.lang === other.lang;
  return 'text' in one && 'text' in other && !!one.text && one.text === other.text && areOfOneLanguage;
}

/** Where an entry stands for a player. */
export interface Standing {
  entry: DeckEntry;
  /** What its answers are logged under. */
  about: Pick<Question, 'deck' | 'entry' | 'side'>;
  memory?: Memory;
  wasInGames: boolean;
}

/** Of an entry and its hidden repeats: the one that was missed last of all, or else the one best remembered. */
function leadOf(all: Standing[]): Standing {
  const byLatest = all
    .filter(({ memory }) => memory?.grade)
    .sort((a, b) => b.memory!.grade!.day - a.memory!.grade!.day);
  const firstMiss = byLatest.findIndex(({ memory }) => !memory!.grade!.isRight);
  const since = firstMiss < 0 ? byLatest : byLatest.slice(0, firstMiss || 1);
  const [best] = since.sort((a, b) => b.memory!.grade!.due - a.memory!.grade!.due);
  return best ?? all.find(({ memory }) => memory) ?? all[0]!;
}

export function standingOf(learning: Learning, { deck, side }: Course, entry: DeckEntry): Standing {
  const ids = idsOf(entry);
  const wasInGames = ids.some((id) => learning.games.met.has(entryKey(deck.id, id)));
  return leadOf(
    ids.map((id) => {
      const about = { deck: deck.id, entry: id, side };
      return { entry, about, memory: learning.memories.get(memoryKey(about)), wasInGames };
    }),
  );
}

export const STAGES = ['new', 'learning', 'known'] as const;
export type Stage = (typeof STAGES)[number];

export function stageOf({ memory, wasInGames }: Standing): Stage {
  return isKnown(memory) ? 'known' : memory || wasInGames ? 'learning' : 'new';
}
