import { format, getFormatFromId, isDateFormat } from 'numfmt';
import { MOST_COLUMNS } from '../limits.ts';
import { OFFICE_SHIFTS, type Shift, shifted } from '../shifted.ts';
import type { Book, Row } from '../table.ts';
import { bookOfSheets, rowKeeper, type Sheet } from './parts.ts';
import { type Attributes, visitXml, type Visitor } from './xml.ts';
import type { Progress, Zip } from './zip.ts';

/** Old workbooks from a Mac count their days from 1904. */
const DAYS_TO_1904 = 1462;

/** Gathers the text of each `within` element, leaving out formulas and phonetic guides. */
function gathering(within: string, take: (text: string, attributes: Attributes) => void): Required<Visitor> {
  let gathered = '';
  let opened: Attributes = {};
  let shift: Shift | undefined;
  const unescaped = (text: string): string =>
    text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return {
    skips: ['rPh'],
    open(name, attributes) {
      if (name === within) [gathered, opened] = ['', attributes];
      if (name === within || name === 'r') shift = undefined;
      if (name === 'vertAlign') shift = OFFICE_SHIFTS[attributes.val ?? ''];
    },
    text: (text, inside) => (gathered += inside === 't' || inside === 'v' ? shifted(text, shift) : ''),
    close: (name) => name === within && take(unescaped(gathered), opened),
  };
}

async function elementsOf(zip: Zip, path: string, skips?: string[]): Promise<(name: string) => Attributes[]> {
  const all: [string, Attributes][] = [];
  if (zip.has(path)) await visitXml(zip.get(path), { skips, open: (...element) => all.push(element) });
  return (wanted) => all.flatMap(([name, attributes]) => (name === wanted ? [attributes] : []));
}

/** Each style's pattern for numbers. Excel shows the built-in ones in the way of the reader's country. */
async function readPatterns(zip: Zip, locale: string): Promise<string[]> {
  const styles = await elementsOf(zip, 'xl/styles.xml', ['cellStyleXfs', 'dxfs']);
  const own = new Map(styles('numFmt').map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return styles('xf').map(({ numFmtId }) => own.get(numFmtId) ?? getFormatFromId(Number(numFmtId ?? 0), locale));
}

function showNumber(value: number, pattern: string, locale: string, firstDay: number): string {
  // With no format, Excel shortens a long whole number only for want of room.
  if (/^general$/i.test(pattern) && Number.isSafeInteger(value)) return String(value);
  return format(pattern, firstDay && isDateFormat(pattern) ? value + firstDay : value, { locale, throws: false });
}

/** `C7` is in column 2. */
function columnOf(reference: string): number {
  return [...reference.replace(/\d+/, '')].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

export async function readXlsx(zip: Zip, progress: Progress, locale: string): Promise<Book> {
  const workbook = await elementsOf(zip, 'xl/workbook.xml');
  const links = (await elementsOf(zip, 'xl/_rels/workbook.xml.rels'))('Relationship');
  const pathOf = (link?: Attributes): string => `xl/${link?.Target?.replace(/^\/xl\//, '')}`;
  const patterns = await readPatterns(zip, locale);
  const firstDay = /1|true/.test(workbook('workbookPr')[0]?.date1904 ?? '') ? DAYS_TO_1904 : 0;
  const strings: string[] = [];
  const shared = links.find(({ Type }) => Type?.endsWith('/sharedStrings'));
  const stringReader = gathering('si', (text) => strings.push(text));
  if (shared) await visitXml(zip.get(pathOf(shared)), stringReader);

  function show(value: string, { t: type = 'n', s: style }: Attributes): string {
    if (!value) return '';
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'b') return format('General', value === '1', { locale });
    return type === 'n'
      ? showNumber(Number(value), patterns[Number(style ?? 0)] || 'General', locale, firstDay)
      : value;
  }

  const keep = rowKeeper();

  async function readRows(path: string, onShare: Progress): Promise<Row[]> {
    const rows: Row[] = [];
    let row: Row = { number: 0, cells: [] };
    const cells = gathering('c', (value, attributes) => {
      const column = attributes.r ? columnOf(attributes.r) : row.cells.length;
      if (column < MOST_COLUMNS) row.cells[column] = show(value, attributes);
    });
    const visitor: Visitor = {
      ...cells,
      open(name, attributes) {
        if (name === 'row') row = { number: Number(attributes.r) || row.number + 1, cells: [] };
        else cells.open(name, attributes);
      },
      close: (name) => (name === 'row' ? keep(rows, row) : cells.close(name)),
    };
    await visitXml(zip.get(path), visitor, onShare);
    return rows;
  }

  const listed = workbook('sheet');
  const sheets: Sheet[] = [];
  for (const { name = '', id, state = 'visible' } of listed) {
    const onShare = (share: number): void => progress((sheets.length + share) / listed.length);
    const rows = await readRows(pathOf(links.find(({ Id }) => Id === id)), onShare);
    sheets.push({ name, rows, isHidden: state !== 'visible' });
  }
  return bookOfSheets(sheets);
}
