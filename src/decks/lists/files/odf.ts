import { MOST_COLUMNS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { type Shift, shifted } from '../shifted.ts';
import type { Book } from '../table.ts';
import { bookOfSheets, Pages, rowKeeper, type Sheet } from './parts.ts';
import { type Attributes, visitXml, type Visitor } from './xml.ts';
import type { Progress, Zip } from './zip.ts';

const CHARACTERS: Partial<Record<string, string>> = { s: ' ', tab: '\t', 'line-break': '\n' };
const isCell = (name: string): boolean => name === 'table-cell' || name === 'covered-table-cell';
const isParagraph = (name: string): boolean => name === 'p' || name === 'h';

/** Adds the reading of paragraphs to a visitor of what is around them. They hold numbers and dates as they are shown. */
function withParagraphs(around: Visitor, take: (text: string, isTitle: boolean) => void): Visitor {
  const shifts = new Map<string | undefined, Shift>();
  const paragraphs: string[] = [];
  const spans: (Shift | undefined)[] = [];
  let style: string | undefined;
  const add = (text: string): unknown => paragraphs.length && paragraphs.push(paragraphs.pop() + text);
  return {
    skips: ['annotation', 'tracked-changes', 'note', 'ruby-text', 'shapes', 'title', 'desc'],
    open(name, attributes) {
      const position = attributes['text-position'] ?? '0';
      if (name === 'style') style = attributes.name;
      else if (!position.startsWith('0')) shifts.set(style, /^(sub|-)/.test(position) ? 'down' : 'up');
      else if (name === 'span') spans.push(shifts.get(attributes['style-name']));
      else if (isParagraph(name)) paragraphs.push('');
      else if (CHARACTERS[name]) add(CHARACTERS[name]);
      around.open?.(name, attributes);
    },
    text: (text) => add(shifted(text.replaceAll('\n', ' '), spans.at(-1))),
    close(name) {
      if (name === 'span') spans.pop();
      else if (isParagraph(name)) take(paragraphs.pop()!, name === 'h');
      around.close?.(name);
    },
  };
}

async function visitContent(zip: Zip, visitor: Visitor, progress: Progress): Promise<void> {
  await visitXml(zip.get('META-INF/manifest.xml'), {
    open(name) {
      if (name === 'encryption-data') throw new Refusal('encrypted');
    },
  });
  await visitXml(zip.get('content.xml'), visitor, progress);
}

export async function readOds(zip: Zip, progress: Progress): Promise<Book> {
  const keep = rowKeeper();
  const sheets: Sheet[] = [];
  let cells: string[] = [];
  let lines: string[] = [];
  let [number, rowCount, cellCount] = [0, 1, 1];

  function open(name: string, attributes: Attributes): void {
    if (name === 'table') {
      sheets.push({ name: attributes.name ?? '', rows: [] });
      number = 0;
    } else if (name === 'table-row') [cells, rowCount] = [[], Number(attributes['number-rows-repeated']) || 1];
    else if (isCell(name)) [lines, cellCount] = [[], Number(attributes['number-columns-repeated']) || 1];
  }

  // The empty rest of a sheet is written as one cell and one row, repeated up to a million times.
  function close(name: string): void {
    if (isCell(name)) while (cellCount-- > 0 && cells.length < MOST_COLUMNS) cells.push(lines.join('\n'));
    if (name !== 'table-row') return;
    const filled = cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1);
    if (!filled.length) number += rowCount;
    else while (rowCount-- > 0) keep(sheets.at(-1)!.rows, { number: ++number, cells: filled });
  }

  const visitor = withParagraphs({ open, close }, (text) => lines.push(text));
  await visitContent(zip, visitor, progress);
  return bookOfSheets(sheets);
}

export async function readOdt(zip: Zip, progress: Progress): Promise<Book> {
  const pages = new Pages();
  let lists = 0;
  const around: Visitor = {
    open(name) {
      if (name === 'table') pages.openTable();
      else if (isCell(name)) pages.openCell();
      else if (name === 'list') lists++;
    },
    close(name) {
      if (name === 'table') pages.closeTable();
      else if (name === 'table-row') pages.closeRow();
      else if (name === 'list') lists--;
    },
  };
  const take = (text: string, isTitle: boolean): void =>
    pages.addParagraph(text, isTitle ? 'title' : lists ? 'item' : undefined);
  await visitContent(zip, withParagraphs(around, take), progress);
  return pages.toBook();
}
