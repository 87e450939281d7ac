import { isKnown, readName } from './column-names.ts';
import { isNumberColumn } from './numbering.ts';
import { type Cell, countFilled, isFilled, type Row } from './table.ts';

/** How far down a heading is looked for, in rows of two cells or more. */
const DEPTH = 5;

const textsOf = ({ cells }: Row<Cell>): string[] => cells.map(({ text }) => text);

/** Two cells of one role make no heading: `Deutsch, German` and `Wort, word` are entries. */
export function namesColumns(texts: readonly string[]): boolean {
  const named = texts.map(readName).filter(isKnown);
  return new Set(named.map(({ role, language }) => language ?? role)).size > 1;
}

function standsOverNumbers(row: Row<Cell>, below: readonly Row<Cell>[]): boolean {
  const column = below[0]?.cells.findIndex(isFilled) ?? 0;
  const numbers = below.map(({ cells }) => cells[column]?.text ?? '');
  const isName = !/\p{N}/u.test(row.cells[column]?.text ?? '');
  return isName && below.length > 1 && /^\d/.test(numbers[0]!) && isNumberColumn(numbers);
}

/** Only titles may stand above a heading: rows that are narrower, or set apart. Two languages head a list anyway. */
function isAtTop(row: Row<Cell>, above: readonly Row<Cell>[]): boolean {
  return (
    above.every((title) => countFilled(title) < countFilled(row)) ||
    above.at(-1)!.number < row.number - 1 ||
    textsOf(row).filter((text) => readName(text).language).length > 1
  );
}

function findHeading(rows: readonly Row<Cell>[]): Row<Cell> | undefined {
  const wide = rows.filter((row) => row.kind === 'heading' || (!row.kind && countFilled(row) > 1));
  if (!wide.length) return rows.slice(0, 1).find((row) => /^(words?|spelling words)$/i.test(textsOf(row).join('')));
  return wide.slice(0, DEPTH).find((row, place) => {
    const isHeading =
      row.kind === 'heading' || namesColumns(textsOf(row)) || standsOverNumbers(row, wide.slice(place + 1));
    return isHeading && isAtTop(row, wide.slice(0, place));
  });
}

export interface Headed {
  names?: string[];
  rows: Row<Cell>[];
}

/** The third step: takes the heading out of the rows, also where it comes again. What stands above it is a title. */
export function takeHeading(rows: readonly Row<Cell>[], chosen?: boolean): Headed {
  const found = chosen === false ? undefined : findHeading(rows);
  const heading = found ?? (chosen ? (rows.find((row) => countFilled(row) > 1) ?? rows[0]) : undefined);
  if (!heading) return { rows: rows.map((row) => (row.kind === 'heading' ? { ...row, kind: undefined } : row)) };
  const wordsOf = (row: Row<Cell>): string => textsOf(row).filter(Boolean).join('\t');
  const words = wordsOf(heading);
  return {
    names: textsOf(heading),
    rows: rows
      .filter((row) => wordsOf(row) !== words)
      .map((row) => (row.number < heading.number ? { ...row, kind: row.kind ?? 'title' } : row)),
  };
}
