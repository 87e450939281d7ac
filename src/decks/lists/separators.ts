import Papa from 'papaparse';

/** In the order in which they are preferred. */
export const SEPARATORS = ['\t', ';', '|', '=', ' – ', ' - ', ','];
/** One of those, or any sign that the list itself names. */
export type Separator = string;

const DASH = / [-–—] /;
const MOST_COLUMNS = 50;
/** Holds the longest list of two columns, and keeps the guess quick for a file with much else in it. */
const SAMPLE = 400_000;

function parse(text: string, delimiter: Separator): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' });
}

function cellsOf(text: string, separator: Separator): string[][] {
  const whole = parse(text, separator);
  if (!whole.errors.length) return whole.data;
  // A cell that only begins with a quotation mark would swallow the rows below it.
  return text.split('\n').map((line) => {
    const { data, errors } = parse(line, separator);
    return errors.length ? line.split(separator) : (data[0] ?? []);
  });
}

export function splitRows(text: string, separator: Separator): string[][] {
  return cellsOf(text, separator).map((cells) =>
    // A word processor changes some of a list's dashes and not others.
    (cells.length === 1 && DASH.test(separator) ? cells[0]!.split(DASH) : cells).slice(0, MOST_COLUMNS),
  );
}

/** How many rows the separator splits into two filled cells or more. */
export function countPairs(text: string, separator: Separator): number {
  if (!text.includes(separator)) return 0;
  return cellsOf(text.slice(0, SAMPLE), separator).filter((cells) => cells.filter((cell) => cell.trim())[1]).length;
}

export function guessSeparator(text: string): Separator {
  const counts = SEPARATORS.map((separator) => countPairs(text, separator));
  return SEPARATORS[counts.findIndex((count) => 5 * count >= 4 * Math.max(...counts))]!;
}
