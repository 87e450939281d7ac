import { type Listed, type Sorted, sortOut } from './entries.ts';
import { type LaidOut, type Layout, layOut, type TableChoices } from './layout.ts';
import { excessOf } from './limits.ts';
import { Refusal } from './refusal.ts';
import type { Book, Part } from './table.ts';
import { type Split, splitText } from './text/split.ts';

/** Each of these is guessed, unless somebody chooses it. */
export interface Choices {
  part?: number;
  separator?: string;
  /** By the table's place in `layouts`. */
  tables?: Record<number, TableChoices>;
  /** Pictures and sounds that turned out to be unreadable. */
  broken?: string[];
}

export interface List extends Sorted {
  kind: Book['kind'];
  /** The names of the file's sheets or decks. */
  parts: string[];
  /** Absent if there are no lines to split. */
  separator?: string;
  /** One for each table: a text has one, and an Anki deck one for each type of note. */
  layouts: Layout[];
  languages: (string | undefined)[];
  title?: string;
  /** Where readings fit equally, each with its first entries. Somebody has to choose. */
  question?: { separator: string; first: Listed[] }[];
}

const SHOWN_IN_QUESTION = 2;

export function bookOfText(text: string, fileName = ''): Book {
  const excess = excessOf(text);
  if (excess) throw new Refusal(excess);
  return { kind: 'text', parts: [{ text, tables: [] }], extension: /\.(\w+)$/.exec(fileName)?.[1]!.toLowerCase() };
}

function layOutPart({ tables }: Part, split: Split | undefined, choices: Choices, book: Book): LaidOut[] {
  // Where somebody has named a separator, or there is more than one table, a lone cell lacks its other side.
  const maySpell = split ? !tables.length && !choices.separator : tables.length === 1 && book.kind !== 'anki';
  const all = split ? [...tables, split.table] : tables;
  return all.map((table, place) => layOut(table, choices.tables?.[place] ?? {}, maySpell));
}

function readPart(book: Book, choices: Choices): List & { rivals: string[] } {
  const part = book.parts[choices.part ?? 0] ?? { tables: [] };
  const split = part.text?.trim() ? splitText(part.text, book.extension, choices.separator) : undefined;
  const laid = layOutPart(part, split, choices, book);
  const drafts = laid.flatMap((table) => table.drafts).sort((one, other) => one.row.number - other.row.number);
  const broken = new Set(choices.broken);
  const sorted = sortOut(drafts, (name) => !!book.media?.has(name) && !broken.has(name));

  const [first] = sorted.leftOut;
  const isTitle = first?.row === drafts[0]?.row.number && ['title', 'oneSide'].includes(first?.reason ?? '');
  const title = isTitle && book.kind !== 'anki' ? Object.assign(first!, { reason: 'title' }).text : undefined;
  const largest = laid.toSorted((one, other) => other.drafts.length - one.drafts.length)[0];
  return {
    ...sorted,
    kind: book.kind,
    parts: book.parts.map(({ name }) => name ?? ''),
    separator: split?.separator,
    layouts: laid.map(({ layout }) => layout),
    languages: largest?.languages ?? [],
    title: split?.deck ?? title ?? (book.kind === 'anki' ? part.name?.split('::').at(-1) : undefined),
    rivals: split?.rivals ?? [],
  };
}

export function readBook(book: Book, choices: Choices = {}): List {
  const { rivals, ...list } = readPart(book, choices);
  if (!rivals.length) return list;
  const readings = [list, ...rivals.map((separator) => readPart(book, { ...choices, separator }))];
  const question = readings.map(({ separator, entries }) => ({
    separator: separator!,
    first: entries.slice(0, SHOWN_IN_QUESTION),
  }));
  return { ...list, question };
}
