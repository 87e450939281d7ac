import { MOST_LIST_BYTES, MOST_ROWS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { Book, Part, Row, Table } from '../table.ts';

export interface Sheet {
  name: string;
  rows: Row[];
  isHidden?: boolean;
}

const countFilled = ({ cells }: Row): number => cells.filter((cell) => cell.trim()).length;

/** Returns a function that adds a row to a list, unless it is empty, and refuses a file that holds absurdly much. */
export function rowKeeper(): (rows: Row[], row: Row) => void {
  let characters = 0;
  return (rows, row) => {
    const cells = Array.from(row.cells, (cell) => cell ?? '');
    characters += cells.reduce((sum, { length }) => sum + length, 0);
    if (characters > 4 * MOST_LIST_BYTES) throw new Refusal('tooLarge');
    if (cells.some((cell) => cell.trim()) && rows.push({ ...row, cells }) > MOST_ROWS) throw new Refusal('tooMany');
  };
}

/** Each row on the line of its number. */
function asLines(rows: readonly Row[]): string {
  const gapBefore = (place: number): number => rows[place]!.number - (rows[place - 1]?.number ?? 1);
  const lineOf = ({ cells }: Row): string => cells.join('').replaceAll('\n', '; ');
  return rows.map((row, place) => '\n'.repeat(Math.min(Math.max(gapBefore(place), 0), 1000)) + lineOf(row)).join('');
}

const isWide = (rows: readonly Row[]): boolean => rows.some((row) => countFilled(row) > 1);

export function bookOfSheets(sheets: readonly Sheet[]): Book {
  const rankOf = ({ rows, isHidden }: Sheet): number => (isHidden ? 2 : isWide(rows) ? 0 : 1);
  const parts = sheets
    .filter(({ rows }) => rows.length)
    .sort((one, other) => rankOf(one) - rankOf(other))
    // A single column may hold lines such as "Hund - dog".
    .map(({ name, rows }): Part =>
      isWide(rows) ? { name, tables: [{ rows }] } : { name, text: asLines(rows), tables: [] },
    );
  return { kind: 'sheets', parts };
}

/** Gathers a document's paragraphs and tables, as its reader meets them. */
export class Pages {
  private readonly keep = rowKeeper();
  private readonly lines: Row[] = [];
  private readonly tables: Row[][] = [];
  private cells: string[] = [];
  private depth = 0;
  private number = 0;

  /** A title and an item of a list are written as in Markdown, which the reader of lines knows. */
  addParagraph(text: string, kind?: 'title' | 'item'): void {
    if (this.depth) return void this.cells.push(`${this.cells.pop() ?? ''}\n${text}`);
    for (const line of text.split('\n')) {
      const mark = line.trim() && kind ? { title: '# ', item: '• ' }[kind] : '';
      this.keep(this.lines, { number: ++this.number, cells: [mark + line] });
    }
  }

  /** A table inside a cell is only more text of that cell. */
  openTable(): void {
    if (!this.depth++) this.tables.push([]);
  }

  closeTable(): void {
    this.depth--;
  }

  openCell(): void {
    if (this.depth === 1) this.cells.push('');
  }

  closeRow(): void {
    if (this.depth !== 1) return;
    this.keep(this.tables.at(-1)!, { number: ++this.number, cells: this.cells });
    this.cells = [];
  }

  /** Tables of one width are one list that goes on, and a table of one column is lines. */
  toBook(): Book {
    const byWidth = new Map<number, Table>();
    for (const rows of this.tables.filter(isWide)) {
      const { length } = rows.at(-1)!.cells;
      byWidth.set(length, { rows: [...(byWidth.get(length)?.rows ?? []), ...rows] });
    }
    const narrow = this.tables.filter((rows) => !isWide(rows)).flat();
    const trimmed = narrow.map((row) => ({ ...row, cells: row.cells.map((cell) => cell.trim()) }));
    const lines = [...this.lines, ...trimmed].sort((one, other) => one.number - other.number);
    const parts = lines.length || byWidth.size ? [{ text: asLines(lines), tables: [...byWidth.values()] }] : [];
    return { kind: 'document', parts };
  }
}
