import { MARK } from '../backup/format.ts';
import { textOf } from '../decks/lists/file.ts';
import { isSwapFile } from '../swap/marks.ts';

/** The kinds of file that each have a place of their own. */
export type FileKind = 'backup' | 'swap' | 'links' | 'list';

const START = 20_000;
const BACKUP = new RegExp(`^\\s*\\{[^]*"format"\\s*:\\s*"${MARK}"`);
const LIST_NAME = /\.(apkg|colpkg|xls[xm]|docx|od[st]|csv|tsv|txt|md)$/i;
/** The app's own tables of results are no lists. */
const OWN_TABLE = /^card-den-.*\.csv$/;

/** Nothing where there is a doubt, so that the picker says what is wrong with the file. */
export function kindOfStart(name: string, start: string): FileKind | undefined {
  if (isSwapFile(start)) return 'swap';
  if (BACKUP.test(start)) return 'backup';
  if (/#\/get\/?\?d=/i.test(start)) return 'links';
  if (!LIST_NAME.test(name) || OWN_TABLE.test(name)) return undefined;
  if (start.startsWith('PK\x03\x04')) return 'list';
  const rows = start.split(/[\r\n]+/).filter((line) => /[\t=;,|]|::| [-–—] /.test(line));
  return rows.length > 1 && !/^\s*[{[]|#\/|%2Fget/i.test(start) ? 'list' : undefined;
}

export async function kindOfFile(file: File): Promise<FileKind | undefined> {
  return kindOfStart(file.name, await textOf(file.slice(0, START)));
}
