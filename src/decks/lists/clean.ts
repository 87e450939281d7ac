import { marked } from 'marked';
import { tidy } from '../entry.ts';
import { type Shown, shownBy } from './html.ts';
import { type Cell, isFilled, type Markup, type Row, shareOf, type Table } from './table.ts';

const SIGNS: Record<Markup, RegExp> = {
  html: /<\/(b|i|u|em|strong|span|div|p|font|a|ruby|su[bp]|li|h\d)>|<[bh]r\b[^<>]*>|<img [^<>]*src="/i,
  markdown: /(\*\*|__|`)[\p{L}\p{N}][^*_`]*\1|\]\(http/u,
};
const SOUND = /\[sound:([^[\]]*)\]/gi;
/** Anki draws this line between a card's question and its answer. */
const ANSWER_LINE = /<hr id=["']?answer["']? ?\/?>/i;

/** The markup that the file declares, or that most of its rows hold. */
export function markupOf({ markup, rows }: Table): Markup | undefined {
  if (markup) return markup === 'none' ? undefined : markup;
  const wide = rows.filter(({ cells }) => cells[1]);
  const lines = (wide.length ? wide : rows).map(({ cells }) => cells.join(' '));
  const isCommon = (kind: Markup): boolean =>
    lines.length > 1 && shareOf(lines, (line) => SIGNS[kind].test(line)) > 0.5;
  return (['html', 'markdown'] as const).find(isCommon);
}

function onOneLine(text: string): string {
  const lines = text.split('\n').map(tidy).filter(Boolean);
  return lines.map((line, place) => (place < lines.length - 1 ? line.replace(/;$/, '') : line)).join('; ');
}

function show(typed: string, markup?: Markup): Shown {
  if (markup === 'html') return shownBy(typed);
  const hasMarkdown = markup && /[*_`~[<&\\]/.test(typed);
  return hasMarkdown ? shownBy(marked.parseInline(typed, { async: false })) : { text: typed, reading: '' };
}

function cleanCell(typed: string, markup?: Markup): Cell {
  const shown = show(typed, markup);
  let { sound } = shown;
  const text = shown.text.replace(SOUND, (_, name: string) => ((sound ??= name), ''));
  return { ...shown, text: onOneLine(text), sound, reading: tidy(shown.reading) };
}

/** Anki's export of cards repeats the question above each answer. */
function withoutQuestion(cell: string, [first = '']: string[]): string {
  const [question, answer] = cell.split(ANSWER_LINE);
  return answer !== undefined && cleanCell(question!, 'html').text === cleanCell(first, 'html').text ? answer : cell;
}

/** The second step: each cell as its text on one line, and the picture and sound that it names. */
export function cleanRows({ rows, writer }: Table, markup?: Markup): Row<Cell>[] {
  function clean(cell: string, row: Row): Cell {
    if (writer === 'card-den') return { text: tidy(cell) };
    if (row.kind === 'comment') return cleanCell(cell);
    if (row.kind === 'title') return cleanCell(cell.replace(/^#+/, ''), markup);
    return cleanCell(markup === 'html' ? withoutQuestion(cell, row.cells) : cell, markup);
  }

  return rows.flatMap((row) => {
    const cells = row.cells.map((cell) => clean(cell, row));
    // A row that is all markup is named as it was typed.
    if (cells.some(isFilled)) return [{ ...row, cells }];
    const text = tidy(row.cells.join(' '));
    return text ? [{ ...row, kind: 'comment', cells: [{ text }] }] : [];
  });
}
