import type { Entry } from '../storage/formats.ts';
import { sideName } from './faces.ts';
import { plainForm } from './same-text.ts';

/** Accents, and the vowel marks of Hebrew and Arabic, which people leave out when they search. */
const MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g;

const loosely = (text: string): string =>
  plainForm(text).toLowerCase().normalize('NFKD').replace(MARKS, '').normalize();

const searchable = new WeakMap<Entry, string>();

function textOf(entry: Entry): string {
  if (!searchable.has(entry)) searchable.set(entry, loosely([...entry.sides.map(sideName), entry.note].join('\n')));
  return searchable.get(entry)!;
}

/** Those whose sides and note hold every word of the query. */
export function searchEntries<Found extends Entry>(entries: readonly Found[], query: string): readonly Found[] {
  const words = loosely(query).split(/\s+/).filter(Boolean);
  return words.length ? entries.filter((entry) => words.every((word) => textOf(entry).includes(word))) : entries;
}
