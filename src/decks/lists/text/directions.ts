import type { Table } from '../table.ts';

/** What the `#` lines of Anki's export or the app's own say, or Excel's `sep=` line. */
export interface Directions extends Pick<Table, 'writer' | 'markup' | 'skipped' | 'languages'> {
  separator?: string;
  deck?: string;
  /** The columns' names, as one row. */
  heading?: string;
  guidColumn?: number;
  /** The list, with those lines left empty so that the rows keep their numbers. */
  rest: string;
}

const DIRECTION =
  /^"?(?:#(separator|html|columns|tags|deck|notetype|card-den|if matches|(?:tags|deck|notetype|guid) column) *:|sep=(?=.$))(.*)$/gim;
const SEPARATOR_NAMES = new Map([
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['colon', ':'],
  ['space', ' '],
]);

export function readDirections(text: string): Directions {
  const given = new Map<string, string>();
  const rest = text.replace(DIRECTION, (line, key: string | undefined, value: string) => {
    // The app quotes a side that would look like a direction.
    if (line.startsWith('"') && given.has('card-den')) return line;
    given.set(key?.toLowerCase() ?? 'sep', value);
    return '';
  });
  // A spreadsheet that saves the file again pads these lines with separators.
  const word = (key: string): string => /\w+/.exec(given.get(key) ?? '')?.[0].toLowerCase() ?? '';
  const columnOf = (key: string): number => Number(word(key)) - 1;
  const separator = SEPARATOR_NAMES.get(word('separator')) ?? given.get('separator') ?? given.get('sep');
  const isAnkis = [...given.keys()].some((key) => key !== 'sep');
  return {
    writer: given.has('card-den') ? 'card-den' : isAnkis ? 'anki' : undefined,
    separator: separator?.length === 1 && separator !== '"' ? separator : undefined,
    markup: given.has('html') ? (word('html') === 'true' ? 'html' : 'none') : undefined,
    deck: given.get('deck')?.replace(/["\t;,]+$/, ''),
    heading: given.get('columns'),
    skipped: [...given.keys()].filter((key) => key.endsWith(' column')).map(columnOf),
    guidColumn: given.has('guid column') ? columnOf('guid column') : undefined,
    languages: given
      .get('card-den')
      ?.split('/', 2)
      .map((tag) => /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?\b/.exec(tag)?.[0]),
    rest,
  };
}
