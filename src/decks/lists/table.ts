/** Whatever a list comes from, it is first laid out in these shapes. */

export type Markup = 'html' | 'markdown';

export interface Row<Content = string> {
  /** From 1, as a spreadsheet counts. */
  number: number;
  cells: Content[];
  /** What the file itself shows the row to be, if it is no entry. */
  kind?: 'title' | 'comment' | 'heading';
  /** Names an Anki note in every copy of its deck. */
  guid?: string;
}

export interface Table<Content = string> {
  rows: Row<Content>[];
  /** An Anki note type's. */
  name?: string;
  /** The columns' names, where the file states them apart from its rows. */
  names?: string[];
  /** `none` if the file says that it has no markup. */
  markup?: Markup | 'none';
  /** A program wrote it, so that it has no heading, title or numbering among its rows. */
  writer?: 'anki' | 'card-den';
  /** Columns that the file says hold no side. */
  skipped?: number[];
  /** The columns that Anki's first card shows as its question, and as its answer. */
  card?: [number[], number[]];
  /** Of the two sides. */
  languages?: (string | undefined)[];
}

/** A cell once it is cleaned. Pictures and sounds go by their files' names. */
export interface Cell {
  text: string;
  picture?: string;
  /** Stands in for a picture that is missing. */
  alt?: string;
  sound?: string;
  /** A reading that was printed above the text. */
  reading?: string;
}

/** A sheet, an Anki deck, or a whole text or document. */
export interface Part {
  name?: string;
  /** Lines that have yet to be split. */
  text?: string;
  tables: Table[];
}

export interface Book {
  kind: 'text' | 'sheets' | 'document' | 'anki';
  /** The likeliest first. */
  parts: Part[];
  /** Of a text file, in lower case. */
  extension?: string;
  /** For each picture and sound that the file brings, how to unpack it. */
  media?: Map<string, () => Promise<Blob>>;
}

export const isFilled = (cell: Cell | undefined): cell is Cell => !!(cell?.text || cell?.picture || cell?.sound);

export const countFilled = ({ cells }: Row<Cell>): number => cells.filter(isFilled).length;

/** From 0 to 1. */
export function shareOf<Item>(items: readonly Item[], fits: (item: Item, place: number) => unknown): number {
  return items.length && items.filter(fits).length / items.length;
}

export function widthOf(rows: readonly Row<unknown>[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}
