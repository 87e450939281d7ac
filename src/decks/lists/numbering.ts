import { type Cell, countFilled, isFilled, type Row, shareOf } from './table.ts';

/** `1.`, `2)` or `(3)`, but not `1.5`; or a bullet, perhaps with a box to tick. Some text must follow. */
const MARK = /^(?:\(?(\d{1,5})[.)．）、](?!\d) *|[•◦▪●○■□☐・\uf0b7] *|[*+–-] (?:\[[ x]\] )?)(?=\S)/;
const SECTION =
  /^(unit|lesson|chapter|week|part|list|lektion|kapitel|woche|unidad|lección|tema|semana|unité|leçon|chapitre|semaine|unità|lezione|hoofdstuk|les|lekcja|rozdział|unidade|lição|ünite|ders|bab|pelajaran|урок|тема|розділ) \d+\b/iu;

const MOST_TOP_TITLES = 3;

/** Dates such as `3. Mai` and `9. Juni` do not count up. */
function countsUp(numbers: readonly number[]): boolean {
  return !numbers.length || shareOf(numbers, (number, place) => number === (numbers[place - 1] ?? 0) + 1) >= 0.5;
}

export function isNumberColumn(texts: readonly string[]): boolean {
  const numbers = texts.filter((text) => /^\d+[.)]?$/.test(text)).map((text) => parseInt(text));
  return numbers.length > 0.8 * texts.length && countsUp(numbers);
}

/** Whether numbers or bullets stand before most of these texts. */
export function isNumbered(texts: readonly string[]): boolean {
  const marks = texts.map((text) => MARK.exec(text)).filter((mark) => !!mark);
  return marks.length > texts.length / 2 && countsUp(marks.flatMap(([, number]) => (number ? [Number(number)] : [])));
}

export const leadOf = ({ cells }: Row<Cell>): string => cells.find(isFilled)?.text ?? '';

/** Drops the marks. A row without one, among rows that have them, is a title. */
export function withoutNumbering(rows: readonly Row<Cell>[]): Row<Cell>[] {
  const entries = rows.filter(({ kind }) => !kind);
  const first = entries.find((row) => MARK.test(leadOf(row)))?.cells ?? [];
  const isColumnNumbered = first.map((_, column) =>
    isNumbered(entries.flatMap(({ cells }) => (cells.length > 1 && cells[column]?.text) || [])),
  );
  return rows.map((row) => {
    if (row.kind) return row;
    if (!MARK.test(leadOf(row))) return { ...row, kind: 'title' };
    const lead = row.cells.findIndex(isFilled);
    const drop = (cell: Cell, column: number): Cell =>
      column === lead || isColumnNumbered[column] ? { ...cell, text: cell.text.replace(MARK, '') } : cell;
    return { ...row, cells: row.cells.map(drop) };
  });
}

/** `Unit 3 - Animals` holds the separator, but is a title, unless that is what the list is about. */
export function withSectionTitles(rows: readonly Row<Cell>[]): readonly Row<Cell>[] {
  const isSection = (row: Row<Cell>): boolean => !row.kind && SECTION.test(leadOf(row)) && row.cells.length < 3;
  if (shareOf(rows, isSection) > 1 / 3) return rows;
  return rows.map((row) => (isSection(row) ? { ...row, kind: 'title' } : row));
}

/** So is a row at the top that an empty row sets apart, if it is narrower than those below. */
export function withTopTitles(rows: readonly Row<Cell>[]): readonly Row<Cell>[] {
  const gap = rows
    .slice(0, MOST_TOP_TITLES + 1)
    .findLastIndex((row, at) => at && row.number > rows[at - 1]!.number + 1);
  const widest = Math.max(...rows.slice(0, Math.max(gap, 0)).map(countFilled));
  const below = rows.slice(gap);
  if (gap < 0 || below.length < 2 || below.some((row) => countFilled(row) <= widest)) return rows;
  return rows.map((row, at) => (at < gap ? { ...row, kind: row.kind ?? 'title' } : row));
}
