import type { Entry, Side } from '../storage/formats.ts';
import { randomCode } from '../storage/ids.ts';
import { wordsOf } from '../storage/sides.ts';
import { type Fault, isTooLong } from './entry.ts';
import { plainForm } from './same-text.ts';

/** Random, so that it is neither a removed entry's id, with that one's progress, nor one that another tablet gives out. */
export const newEntryId = (): string => randomCode(6).toLowerCase();

/** The same for two entries that repeat each other. */
export const contentOf = ({ sides }: Entry): string =>
  sides.map((side) => ('text' in side ? plainForm(side.text) || side.sound : side.picture)).join('\t');

/** Of the first and the second side. */
export function languagesOf(entries: readonly Entry[]): (string | undefined)[] {
  return [0, 1].map((side) => entries.find(({ sides }) => sides[side]!.lang)?.sides[side]!.lang);
}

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
  if (entry.sides.some((side) => 'text' in side && !side.text && !side.sound)) return 'oneSide';
  if (entry.sides.map(wordsOf).some(isTooLong)) return 'tooLong';
  if (isTooLong(entry.note ?? '')) return 'longNote';
  return others.map(contentOf).includes(contentOf(entry)) ? 'repeat' : undefined;
}
