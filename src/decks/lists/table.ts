import { tidy } from '../entry.ts';
import { readDirections, textOfMarkup, withoutSounds } from './anki.ts';
import { withoutNumberTabs } from './numbering.ts';
import { countPairs, guessSeparator, type Separator, splitRows } from './separators.ts';

export interface Row {
  /** From 1, as a spreadsheet counts. */
  number: number;
  cells: string[];
}

export interface Table {
  separator: Separator;
  /** The columns' names, where the list states them apart from its rows. */
  names?: string[];
  /** Without the empty ones. */
  rows: Row[];
}

/** The line under the heading of a Markdown table. */
const RULE = /^:?-{3,}:?$/;

/** Quizlet can export a whole list as one line, with a semicolon after each pair. */
function withRowsApart(text: string): string {
  const parts = text.trim().split(';').filter(Boolean);
  const isOneLine = parts.length > 2 && !text.trim().includes('\n');
  return isOneLine && parts.every((part) => /[\t,]/.test(part)) ? parts.join('\n') : text;
}

/** A list's text as rows of tidy cells. */
export function readTable(typed: string, chosen?: Separator): Table {
  const directions = readDirections(typed.replace(/\r\n?/g, '\n').replace(/[\u00a0\u202f]/g, ' '));
  const text = withoutNumberTabs(withRowsApart(directions.rest));
  const stated = directions.separator && countPairs(text, directions.separator) ? directions.separator : undefined;
  const separator = chosen ?? stated ?? guessSeparator(text);

  function clean(cells: string[]): string[] {
    return cells.map((cell, column) => {
      // A row of one cell is a title, wherever Anki keeps its ids.
      if (directions.skipped.includes(column) && cells.filter(Boolean).length > 1) return '';
      const words = tidy(withoutSounds(directions.isHtml ? textOfMarkup(cell) : cell));
      return RULE.test(words) ? '' : words;
    });
  }

  return {
    separator,
    names: directions.heading ? clean(splitRows(directions.heading, separator)[0]!) : undefined,
    rows: splitRows(text, separator).flatMap((cells, index) =>
      cells.some((cell) => cell.trim() && !RULE.test(cell.trim())) ? [{ number: index + 1, cells: clean(cells) }] : [],
    ),
  };
}
