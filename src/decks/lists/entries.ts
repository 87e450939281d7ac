import { sha256 } from '@noble/hashes/sha2';
import { type Fault, isTooLong, tidy } from '../entry.ts';
import { plainForm } from '../same-text.ts';
import type { Draft } from './drafts.ts';
import { type Cell, isFilled } from './table.ts';

/** An entry whose pictures and sounds are still files of its package. */
export interface Listed {
  /** Only an Anki note has one, which is the same in every copy of its deck. */
  id?: string;
  sides: [Cell, Cell];
  note?: string;
}

export type Omission = Fault | 'title' | 'comment' | 'noMedia' | 'occlusion';

export interface LeftOut {
  row: number;
  text: string;
  reason: Omission;
}

export interface Sorted {
  entries: Listed[];
  leftOut: LeftOut[];
  /** Whether the list names pictures or sounds that it does not bring. */
  lacksMedia: boolean;
}

const ID_LENGTH = 10;
const idOf = (key: string): string =>
  Array.from(sha256(key).slice(0, ID_LENGTH), (byte) => (byte % 36).toString(36)).join('');

const wordsOf = ({ text, picture, sound }: Cell): string => text || (picture ?? sound ?? '');
const quote = (cells: readonly Cell[]): string => cells.map(wordsOf).filter(Boolean).join(' · ');

function omissionOf({ row, sides }: Draft, kept: readonly Cell[]): Omission | undefined {
  if (row.kind) return row.kind === 'comment' ? 'comment' : 'title';
  if (sides.some(({ text }) => text.startsWith('image-occlusion:'))) return 'occlusion';
  if (!sides.every(isFilled)) return 'oneSide';
  if (!kept.every(isFilled)) return 'noMedia';
  return kept.some(({ text }) => isTooLong(text)) ? 'tooLong' : undefined;
}

/** The last step: each draft becomes an entry, or is named with the reason. */
export function sortOut(drafts: readonly Draft[], hasFile: (name: string) => boolean): Sorted {
  const entries = new Map<string, Listed>();
  const ids = new Set<string>();
  const leftOut: LeftOut[] = [];
  let lacksMedia = false;

  function withFilesHere({ text, picture, alt = '', sound }: Cell): Cell {
    const here = (name?: string): name is string => !!name && (hasFile(name) || !(lacksMedia = true));
    return { ...(here(picture) ? { text, picture } : { text: text || tidy(alt) }), ...(here(sound) && { sound }) };
  }

  function addNotes(entry: Listed, { row, notes }: Draft): void {
    for (const note of notes) {
      const shown = [...entry.sides.map(({ text }) => text), entry.note, ...(entry.note?.split('; ') ?? [])];
      if (!note || shown.includes(note)) continue;
      const all = entry.note ? `${entry.note}; ${note}` : note;
      if (isTooLong(all)) leftOut.push({ row: row.number, text: note, reason: 'longNote' });
      else entry.note = all;
    }
  }

  for (const draft of drafts) {
    const { row, key } = draft;
    const sides = draft.sides.map(withFilesHere) as Listed['sides'];
    const reason = omissionOf(draft, sides);
    if (reason) {
      // A cloze note gives several drafts, and is named once.
      const last = leftOut.at(-1);
      if (last?.row !== row.number || last.reason !== reason)
        leftOut.push({ row: row.number, text: quote(row.cells), reason });
      continue;
    }
    const content = sides.map((side) => plainForm(wordsOf(side))).join('\t');
    if (entries.has(content)) leftOut.push({ row: row.number, text: quote(sides), reason: 'repeat' });
    else entries.set(content, key && !ids.has(key) && ids.add(key) ? { id: idOf(key), sides } : { sides });
    addNotes(entries.get(content)!, draft);
  }
  return { entries: [...entries.values()], leftOut, lacksMedia };
}
