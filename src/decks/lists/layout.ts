import { cleanRows, markupOf } from './clean.ts';
import { chooseColumns, type Column, type Columns, columnsOf } from './columns.ts';
import { type Draft, draftsOf } from './drafts.ts';
import { takeHeading } from './heading.ts';
import { soundColumns, withPictureColumns } from './media-columns.ts';
import { isNumbered, leadOf, withoutNumbering, withSectionTitles, withTopTitles } from './numbering.ts';
import { languageOfScript } from './script-language.ts';
import { type Cell, countFilled, type Markup, type Row, type Table } from './table.ts';

/** Each of these is guessed, unless somebody chooses it. */
export interface TableChoices {
  hasHeading?: boolean;
  columns?: Columns;
  dropsMarkup?: boolean;
  dropsNumbering?: boolean;
}

/** How one table was read. */
export interface Layout {
  name?: string;
  /** Absent where the file can have none among its rows. */
  hasHeading?: boolean;
  heading?: string[];
  columns: Columns;
  /** The columns that hold anything, each with its heading or its first text. */
  offered: { place: number; name: string; isUsed: boolean }[];
  /** Absent where there is none to drop. */
  dropsMarkup?: boolean;
  dropsNumbering?: boolean;
  isSpelling: boolean;
}

export interface LaidOut {
  layout: Layout;
  drafts: Draft[];
  languages: (string | undefined)[];
}

/** Rows of one cell are titles among pairs, and so have no say. */
function hasNumbering(rows: readonly Row<Cell>[]): boolean {
  const entries = rows.filter(({ kind }) => !kind);
  const wide = entries.filter((row) => countFilled(row) > 1);
  return isNumbered((wide.length ? wide : entries).map(leadOf));
}

function changesAnything(table: Table, markup: Markup): boolean {
  const signs = markup === 'html' ? /[<&]/ : /[*_`~[<&\\]/;
  return table.rows.some(({ cells }) => cells.some((cell) => signs.test(cell)));
}

function languageOf(column: Column | undefined, all: readonly Column[]): string | undefined {
  if (!column) return undefined;
  // Beside more columns, or over numbers, `ID` is no language.
  const isIndonesian = column.name === 'ID' && all.length === 2 && !/\d/.test(column.cells[0]!.text);
  return isIndonesian ? 'id' : (column.language ?? languageOfScript(column.cells.map(({ text }) => text)));
}

/** Takes a table through the steps: clean, find the heading, drop the numbering, choose the columns. */
export function layOut(raw: Table, chosen: TableChoices, maySpell: boolean): LaidOut {
  const markup = markupOf(raw);
  const dropsMarkup = markup && changesAnything(raw, markup) ? (chosen.dropsMarkup ?? true) : undefined;
  const cleaned = cleanRows(raw, dropsMarkup === false ? undefined : markup);
  const isByHand = !raw.writer;
  const headed = isByHand ? takeHeading(withSectionTitles(cleaned), chosen.hasHeading) : { rows: cleaned };
  const dropsNumbering = isByHand && hasNumbering(headed.rows) ? (chosen.dropsNumbering ?? true) : undefined;
  const titled = isByHand && !headed.names ? withTopTitles(headed.rows) : headed.rows;
  const rows = dropsNumbering ? withoutNumbering(titled) : [...titled];
  const table = withPictureColumns({ ...raw, rows, names: raw.names ?? headed.names });

  const all = columnsOf(table);
  const fits = chosen.columns?.sides.every((place) => all.some((column) => column.place === place));
  const guessed = fits ? chosen.columns! : chooseColumns(all, table);
  const isOneColumn = guessed.sides[0] === guessed.sides[1];
  const columns: Columns = isOneColumn && !maySpell ? { sides: [guessed.sides[0], -1] } : guessed;
  const sounds = soundColumns(all, columns);
  const drafts = draftsOf(table.rows, columns, { sounds, readsGaps: raw.writer !== 'card-den' });

  const used = [...columns.sides, columns.note, ...sounds];
  const offered = all.map(({ place, name, cells: [first] }) => ({
    place,
    name: name ?? (first!.text || (first!.picture ?? first!.sound!)),
    isUsed: used.includes(place),
  }));
  const isSpelling = isOneColumn && maySpell && drafts.some(({ sides }) => sides[0].text === sides[1].text);
  const hasHeading = isByHand ? !!headed.names : undefined;
  const heading = headed.names?.filter(Boolean);
  const sides = columns.sides.map((place) => all.find((column) => column.place === place));
  return {
    layout: { name: raw.name, hasHeading, heading, columns, offered, dropsMarkup, dropsNumbering, isSpelling },
    drafts,
    languages: raw.languages ?? sides.map((column) => languageOf(column, all)),
  };
}
