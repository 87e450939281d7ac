import { countPairs, guessSeparator } from './separators.ts';

/** `1.` or `2)`, but not `1.5`; or a bullet. */
const MARK = /^(?:(\d{1,4})[.)](?!\d)|[•*–-] ) */;
const MARK_AND_TAB = /^ *(\d{1,4}[.)]|[•*–-])\t(?=[^\t\n]+$)/gm;

/** Dates such as `3. Mai` and `9. Juni` do not count up. */
function countsUp(numbers: readonly number[]): boolean {
  return 2 * numbers.filter((number, index) => number === (numbers[index - 1] ?? 0) + 1).length >= numbers.length;
}

/** A word processor puts a tab after each number, which separates no sides if something else does. */
export function withoutNumberTabs(text: string): string {
  const spaced = text.replace(MARK_AND_TAB, '$1 ');
  return spaced !== text && 5 * countPairs(spaced, guessSeparator(spaced)) >= 4 * countPairs(text, '\t')
    ? spaced
    : text;
}

export function isNumberColumn(cells: readonly string[]): boolean {
  return cells.every((cell) => /^\d+[.)]?$/.test(cell)) && countsUp(cells.map((cell) => parseInt(cell)));
}

/** Whether numbers or bullets run down the whole column, each with a text after it. */
export function isNumbered(cells: readonly string[]): boolean {
  const marks = cells.map((cell) => MARK.exec(cell));
  if (!marks.every((mark) => mark && mark[0] !== mark.input)) return false;
  return countsUp(marks.flatMap((mark) => (mark![1] ? [Number(mark![1])] : [])));
}

export function withoutNumbering(cells: readonly string[]): readonly string[] {
  return isNumbered(cells) ? cells.map((cell) => cell.replace(MARK, '')) : cells;
}
