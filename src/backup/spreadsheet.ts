import Papa from 'papaparse';

export type Cell = string | number | undefined;

/** Where the decimal mark is a comma, Excel expects semicolons between the cells. */
export type Separator = ',' | ';';

export function separatorFor(locale?: string): Separator {
  return (0.5).toLocaleString(locale).includes(',') ? ';' : ',';
}

const FORMULA = /^[=+\-@＝＋－＠\t\r\n]/;

/** A number must not become a string here, or it would be quoted. */
const withDecimalComma = (cell: Cell): unknown =>
  typeof cell === 'number' ? { toString: () => String(cell).replace('.', ',') } : cell;

/** CSV that a spreadsheet opens as it is, and in which nobody's text runs as a formula. */
export function spreadsheetText(rows: Cell[][], separator: Separator): string {
  const cells = separator === ',' ? rows : rows.map((row) => row.map(withDecimalComma));
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  // Without the mark, Excel takes UTF-8 for an old code page.
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(cells, { delimiter: separator, quotes, escapeFormulae: FORMULA })}\r\n`;
}
