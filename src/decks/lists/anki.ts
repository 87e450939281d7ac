import type { Separator } from './separators.ts';

/** What the `#` lines of Anki's text export say, or Excel's `sep=` line. */
export interface Directions {
  separator?: Separator;
  isHtml: boolean;
  /** The columns' names, as one row. */
  heading?: string;
  /** The columns that hold no side, from 0. */
  skipped: number[];
  /** The list, with those lines left empty so that the rows keep their numbers. */
  rest: string;
}

const DIRECTION =
  /^(?:#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column) *:|(sep)=(?=.$))(.*)$/gim;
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
  const rest = text.replace(DIRECTION, (_, key: string | undefined, __, value: string) => {
    given.set(key?.toLowerCase() ?? 'separator', value);
    return '';
  });
  // A spreadsheet that saves the file again pads these lines with separators.
  const word = (key: string): string => /\w+/.exec(given.get(key) ?? '')?.[0].toLowerCase() ?? '';
  const separator = SEPARATOR_NAMES.get(word('separator')) ?? given.get('separator');
  return {
    separator: separator?.length === 1 && separator !== '"' ? separator : undefined,
    isHtml: word('html') === 'true',
    heading: given.get('columns'),
    skipped: [...given.keys()].filter((key) => key.endsWith(' column')).map((key) => Number(word(key)) - 1),
    rest,
  };
}

export function withoutSounds(cell: string): string {
  return cell.replace(/\[sound:[^[\]]*\]/gi, '');
}

const characters = new Map<string, string>();

function characterOf(entity: string): string {
  if (!characters.has(entity)) {
    characters.set(entity, new DOMParser().parseFromString(`<pre>${entity}`, 'text/html').body.textContent);
  }
  return characters.get(entity)!;
}

/** Only entities go to the browser's parser: the page's security policy would report every `style` in the markup. */
export function textOfMarkup(cell: string): string {
  return cell
    .replace(/<(style|script)\b[^<]*<\/\1>/gi, '')
    .replace(/<\/?(br|div|p|li|tr|td)\b[^<>]*>/gi, ' ')
    .replace(/<[a-z/!][^<>]*>/gi, '')
    .replace(/&#?\w{1,32};/g, characterOf);
}
