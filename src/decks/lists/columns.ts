import { range } from '../../games/lists.ts';
import { type Named, readName } from './column-names.ts';
import { isNumberColumn } from './numbering.ts';
import { type Cell, countFilled, isFilled, shareOf, type Table, widthOf } from './table.ts';

/** Which columns make an entry. In a spelling list both sides are the same one. */
export interface Columns {
  sides: [number, number];
  note?: number;
}

export interface Column extends Named {
  place: number;
  name?: string;
  /** Those that are filled. */
  cells: Cell[];
  /** The share of the rows that fill it. */
  fill: number;
}

const GUID = /^(?=.*\d)(?=.*[a-z])[\w-]{16,}$/i;
const PHONETIC = /^(\/.+\/|\[.+\])$/;
const KANA_OR_PINYIN = /^[\p{scx=Hira}\p{scx=Kana}\p{P}\s～]+$|[āēīōūǖǎěǐǒǔǚáéíóúǘàèìòùǜ]/u;

/** The columns that hold anything. */
export function columnsOf({ rows, names }: Table<Cell>): Column[] {
  const entries = rows.filter(({ kind }) => !kind);
  const wide = entries.filter((row) => countFilled(row) > 1);
  const body = wide.length ? wide : entries;
  return range(widthOf(body)).flatMap((place) => {
    const cells = body.map((row) => row.cells[place]).filter(isFilled);
    const name = names?.[place] || undefined;
    return cells.length ? [{ place, name, ...readName(name ?? ''), cells, fill: cells.length / body.length }] : [];
  });
}

const mostly = ({ cells }: Column, pattern: RegExp): boolean => shareOf(cells, ({ text }) => pattern.test(text)) > 0.7;
export const isSounds = ({ cells }: Column): boolean => cells.every(({ text, picture }) => !text && !picture);

function isIds(column: Column): boolean {
  return column.role === 'other' || mostly(column, GUID) || isNumberColumn(column.cells.map(({ text }) => text));
}

function isReading(column: Column, all: readonly Column[]): boolean {
  if (column.role ?? column.language) return column.role === 'note';
  const before = all[all.indexOf(column) - 1];
  const followsHan = !!before && shareOf(before.cells, ({ text }) => /\p{sc=Han}/u.test(text)) > 0.3;
  return mostly(column, PHONETIC) || (followsHan && mostly(column, KANA_OR_PINYIN));
}

/** Such as a word's gender, or its unit. */
function isCategory({ cells }: Column): boolean {
  return 3 * new Set(cells.map(({ text, picture, sound }) => picture ?? (text || sound))).size <= cells.length;
}

/** The lower, the likelier to be a side. */
function rankOf(column: Column, all: readonly Column[]): number {
  if (isIds(column)) return 6;
  if (column.fill <= 0.5) return 5;
  if (isSounds(column)) return 4;
  if (isReading(column, all)) return 3;
  if (column.role ?? column.language) return 0;
  return isCategory(column) ? 2 : 1;
}

function chooseSides(usable: readonly Column[], card: Table['card']): Column[] {
  const ranks = new Map(usable.map((column) => [column, rankOf(column, usable)]));
  const best = (columns: readonly Column[]): Column | undefined =>
    columns.toSorted((one, other) => ranks.get(one)! - ranks.get(other)!)[0];
  const shownAs = (part: number): Column[] =>
    (card?.[part] ?? []).flatMap((place) => usable.find((column) => column.place === place) ?? []);

  const first = best(shownAs(0)) ?? best(usable);
  const others = usable.filter((column) => column !== first);
  const unlike = others.filter(({ role, language }) => !role || role !== first!.role || language !== first!.language);
  const answer = best(shownAs(1).filter((column) => column !== first));
  const second = answer ?? best(unlike.filter((column) => ranks.get(column)! < 3)) ?? best(others);
  const sides = [first, second].filter((column) => !!column);
  return answer ? sides : sides.sort((one, other) => one.place - other.place);
}

/** The fourth step: the two sides, and the note. */
export function chooseColumns(all: readonly Column[], { writer, skipped, card }: Table<Cell>): Columns {
  if (writer === 'card-den') return { sides: [0, 1], note: all.find(({ place }) => place === 2)?.place };
  const usable = all.filter(({ place }) => !skipped?.includes(place));
  const sides = chooseSides(usable, card);
  const rest = usable.filter((column) => !sides.includes(column) && column.cells.some(({ text }) => text));
  const note =
    rest.find((column) => isReading(column, usable)) ??
    rest.find((column) => !column.name && !isIds(column) && !mostly(column, /^\d+$/));
  const [first = 0, second = first] = sides.map(({ place }) => place);
  return { sides: [first, second], note: note?.place };
}
