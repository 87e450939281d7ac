import { range } from '../../games/lists.ts';
import type { Entry } from '../../storage/formats.ts';
import { MOST_ENTRIES } from '../../storage/deck-formats.ts';
import { type Fault, isTooLong } from '../entry.ts';
import { languageNamed } from '../languages.ts';
import { headedColumns } from './heading.ts';
import { type Excess, excessOf } from './limits.ts';
import { isNumberColumn, isNumbered, withoutNumbering } from './numbering.ts';
import type { Separator } from './separators.ts';
import { readTable, type Row } from './table.ts';

type Two<Value> = [Value, Value];

/** How a list is read. Each is guessed, unless somebody chooses it. */
export interface Reading {
  separator: Separator;
  hasHeading: boolean;
  /** The columns of the first and the second side. */
  columns: Two<number>;
}

export interface LeftOut {
  row: number;
  text: string;
  reason: Fault;
}

export interface List extends Reading {
  entries: Entry[];
  leftOut: LeftOut[];
  /** The columns that could be a side, each with its heading or its first text. */
  offered: { column: number; name: string }[];
  /** For each column, the language that its heading names. */
  languages: (string | undefined)[];
  /** A row of one cell above the rest. */
  title?: string;
}

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const fills = ({ cells }: Row, columns: Two<number>): boolean => columns.every((column) => cells[column]);

/** A title such as `Unit 3 - Animals` holds the separator. It shows itself by lacking the number that all below it have. */
function withTitleWhole(rows: Row[], separator: Separator): Row[] {
  const [first, ...rest] = rows;
  const firsts = rows.map(({ cells }) => cells[0]!);
  if (!first || rest.length < 2 || headedColumns(first.cells)) return rows;
  if (isNumbered(firsts) || !isNumbered(firsts.slice(1))) return rows;
  return [{ ...first, cells: [filled(first).join(separator)] }, ...rest];
}

/** Only rows that are no entry, such as a title over several columns, may stand above a heading. */
function findHeading(rows: readonly Row[]): Row | undefined {
  return rows.slice(0, 5).find((row, index) => {
    const columns = headedColumns(row.cells);
    return columns && !rows.slice(0, index).some((above) => fills(above, columns));
  });
}

function firstTwo(rows: readonly Row[], used: readonly number[]): Two<number> {
  const hasNumbers = used.length > 2 && isNumberColumn(rows.map(({ cells }) => cells[used[0]!] ?? ''));
  const [first = 0, second = first + 1] = used.slice(hasNumbers ? 1 : 0);
  return [first, second];
}

function sortOut(rows: readonly Row[], columns: Two<number>): Pick<List, 'entries' | 'leftOut'> {
  const pairs = rows.filter((row) => fills(row, columns));
  const [firsts, seconds] = columns.map((column) => withoutNumbering(pairs.map(({ cells }) => cells[column]!)));
  const texts = new Map(pairs.map((row, index): [Row, Two<string>] => [row, [firsts![index]!, seconds![index]!]]));
  const entries = new Map<string, Entry>();
  const leftOut: LeftOut[] = [];
  for (const row of rows) {
    const sides = texts.get(row);
    const text = (sides ?? filled(row)).join(' · ');
    const leave = (reason: Fault): unknown => leftOut.push({ row: row.number, text, reason });
    if (!sides) leave('oneSide');
    else if (sides.some(isTooLong)) leave('tooLong');
    else if (entries.has(sides.join('\t'))) leave('repeat');
    // Ids that count up cost a link next to nothing.
    else
      entries.set(sides.join('\t'), { id: entries.size.toString(36), sides: [{ text: sides[0] }, { text: sides[1] }] });
    if (entries.size > MOST_ENTRIES) break;
  }
  return { entries: [...entries.values()], leftOut };
}

export function readList(text: string, chosen: Partial<Reading> = {}): List | { refusal: Excess } {
  const refusal = excessOf(text);
  if (refusal) return { refusal };
  const { separator, names: stated, rows: split } = readTable(text, chosen.separator);
  const rows = withTitleWhole(split, separator);
  const wide = rows.filter((row) => filled(row).length > 1);
  const found = stated ? undefined : findHeading(wide);
  const heading = (chosen.hasHeading ?? !!found) ? (found ?? wide[0]) : undefined;
  const names = stated ?? heading?.cells ?? [];
  const body = wide.filter((row) => row !== heading);
  const offered = range(Math.max(0, ...body.map(({ cells }) => cells.length))).flatMap((column) => {
    const sample = body.find(({ cells }) => cells[column])?.cells[column];
    return sample ? [{ column, name: names[column] || sample }] : [];
  });
  const used = offered.map(({ column }) => column);
  const columns = chosen.columns ?? headedColumns(names) ?? firstTwo(body, used);
  const sorted = sortOut(
    rows.filter((row) => row !== heading),
    columns,
  );
  if (sorted.entries.length > MOST_ENTRIES) return { refusal: 'tooMany' };
  const title = rows[0] && rows[0] !== wide[0] ? filled(rows[0])[0] : undefined;
  return { ...sorted, separator, hasHeading: !!heading, columns, offered, languages: names.map(languageNamed), title };
}
