import type { Entry, Side } from '../storage/formats.ts';
import { randomCode } from '../storage/ids.ts';
import { wordsOf } from '../storage/sides.ts';
import { type Fault, isTooLong } from './entry.ts';

/** Random, so that it is neither a removed entry's id, with that one's progress, nor one that another tablet gives out. */
const newEntryId = (): string => randomCode(6).toLowerCase();

const contentOf = ({ sides }: Entry): string =>
  sides.map((side) => ('text' in side ? side.text : side.picture)).join('\t');

/** Gives each side its language, or none. */
export function withLanguages(entries: readonly Entry[], languages: readonly (string | undefined)[]): Entry[] {
  const change = ({ lang, ...side }: Side, place: number): Side =>
    languages[place] ? { ...side, lang: languages[place] } : side;
  return entries.map((entry) => ({ ...entry, sides: entry.sides.map(change) as Entry['sides'] }));
}

export function blankEntry(languages: readonly (string | undefined)[]): Entry {
  return withLanguages([{ id: newEntryId(), sides: [{ text: '' }, { text: '' }] }], languages)[0]!;
}

export function entryFault(entry: Entry, others: readonly Entry[]): Fault | undefined {
  if (entry.sides.some((side) => 'text' in side && !side.text)) return 'oneSide';
  if (entry.sides.map(wordsOf).some(isTooLong)) return 'tooLong';
  return others.map(contentOf).includes(contentOf(entry)) ? 'repeat' : undefined;
}

/** Those of the `added` entries that a deck lacks, under ids that it never had. */
export function freshEntries(entries: readonly Entry[], added: readonly Entry[]): Entry[] {
  const known = new Set(entries.map(contentOf));
  const fresh = added.filter((entry) => !known.has(contentOf(entry)));
  // One code for the whole list: among thousands of random ones, two would now and then be the same.
  const code = newEntryId();
  return fresh.map((entry, place) => ({ ...entry, id: code + place.toString(36) }));
}
