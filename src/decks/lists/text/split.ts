import { hasGaps } from '../cloze.ts';
import type { Row, Table } from '../table.ts';
import { cellsOf } from './cells.ts';
import { type Directions, readDirections } from './directions.ts';
import { type Guess, guessSeparator } from './guess.ts';
import { cutRows, type Syntax } from './pieces.ts';
import { allowsQuoting, CSV_SEPARATORS, literally, NO_SEPARATOR, patternOf, SEPARATORS } from './separators.ts';

export interface Split {
  table: Table;
  separator: string;
  /** Other separators that fit as well. */
  rivals: string[];
  deck?: string;
}

const FRONT_MATTER =
  /(?<![^])\s*---\n(?=(?:.+\n){0,50}?(?:title|layout|tags|date|aliases):)(?:.*\n){1,50}?--- *(?:\n|$)/y;
const ASIDES: Syntax['asides'] = [
  ['comment', FRONT_MATTER],
  ['comment', / *<!--(?:(?!-->|<!--)[^]){0,2000}--> *(?:\n|$)/y],
  ['title', /#{1,6} +[\p{L}\p{N}*_][^\t\n]*(?:\n|$)/uy],
];
const ANKI_ASIDES: Syntax['asides'] = [['comment', /#.*(?:\n|$)/y]];
/** A line across the page, or the one under the heading of a Markdown table. */
const RULE = /^(?:[-=_*]{3,}|:?-+:?(?:\|:?-+:?)+)$/;
const MARK_AND_TAB = /^ *(\d{1,4}[.)]|[•◦▪*–\uf0b7-])\t(?=[^\t\n]+$)/gm;

function syntaxOf(separator: string, { writer, separator: stated }: Directions, isCsv: boolean): Syntax {
  return {
    pattern: separator === stated ? literally(separator) : patternOf(separator),
    hasQuoting: isCsv || !!writer || allowsQuoting(separator),
    asides: writer ? ANKI_ASIDES : isCsv ? [] : ASIDES,
  };
}

/** Quizlet can export a whole list as one line, and a spelling list is often typed as one. */
function withRowsApart(text: string): string {
  const line = text.trim();
  if (line.includes('\n')) return text;
  const rows = line.split(/;(?! )/).filter(Boolean);
  const splitsAll = (sign: string): boolean => sign !== ';' && rows.every((row) => row.match(patternOf(sign)));
  if (rows.length > 1 && SEPARATORS.some(splitsAll)) return rows.join('\n');
  return /^[\p{L}\p{M}'’-]+(, [\p{L}\p{M}'’-]+){3,}$/u.test(line) ? line.replaceAll(', ', '\n') : text;
}

/** A word processor puts a tab after each number, which separates no sides if something else does. */
function withoutNumberTabs(text: string, guess: (text: string) => Guess): string {
  const spaced = text.replace(MARK_AND_TAB, '$1 ');
  return spaced !== text && guess(spaced).pairs >= 0.8 * guess(text).pairs ? spaced : text;
}

/** Drops the rules. A row that stands on one in a table is its heading. */
function withoutRules(rows: Row[]): Row[] {
  const ruleIn = (row?: Row): string | undefined =>
    RULE.exec(row?.cells.flatMap((cell) => cell.trim() || []).join('|') ?? '')?.[0];
  return rows.flatMap((row, place): Row[] => {
    if (ruleIn(row)) return [];
    const isHeading = ruleIn(rows[place + 1])?.includes('|') && rows[place + 1]!.number === row.number + 1;
    return [isHeading && !ruleIn(rows[place - 1]) ? { ...row, kind: 'heading' } : row];
  });
}

/** The first step: a list's text as rows of cells. */
export function splitText(typed: string, extension?: string, chosen?: string): Split {
  const lines = typed.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/[\u00a0\u202f]/g, ' ');
  const directions = readDirections(lines.replace(/^\ufeff/gm, ''));
  const { writer, separator: stated, heading, guidColumn, rest, deck, skipped, languages } = directions;
  const isCsv = extension === 'csv' || extension === 'tsv';
  const syntax = (separator: string): Syntax => syntaxOf(separator, directions, isCsv);
  const offered = isCsv ? CSV_SEPARATORS : hasGaps(rest) ? ['\t'] : SEPARATORS;
  const guess = (text: string): Guess => guessSeparator(text, offered, syntax);

  const text = writer || isCsv ? rest : withoutNumberTabs(withRowsApart(rest), guess);
  // A spreadsheet that saves the file again keeps the line that names the old separator.
  const given = chosen ?? (stated && text.includes(stated) ? stated : undefined);
  const [separator = NO_SEPARATOR, ...rivals] = given === undefined ? guess(text).separators : [given];
  const cut = (part: string): Row[] => cellsOf(cutRows(part, syntax(separator)), separator, !!writer);
  const rows = writer ? cut(text) : withoutRules(cut(text));

  const isMarkdown = extension === 'md' || extension === 'markdown' || rows.some(({ kind }) => kind === 'heading');
  const table: Table = {
    rows: guidColumn === undefined ? rows : rows.map((row) => ({ ...row, guid: row.cells[guidColumn] })),
    names: heading ? cut(heading)[0]?.cells : undefined,
    markup: directions.markup ?? (isMarkdown ? 'markdown' : undefined),
    writer,
    skipped,
    languages,
  };
  return { table, separator, rivals, deck };
}
