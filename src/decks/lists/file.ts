import { excessOf, MOST_LIST_BYTES, MOST_PACKAGE_MEGABYTES } from './limits.ts';
import type { Reason } from './refusal.ts';

/** A text, perhaps from a file of this name, or a zipped file: a package, a spreadsheet or a document. */
export type Source = { text: string; name?: string } | { zip: Blob; name: string };

const ZIPPED = /\.(apkg|colpkg|xls[xm]|docx|od[st])$/i;
/** Older Office files begin so, and newer ones that have a password. */
const OFFICE = '\ufffd\ufffd\x11';
const OTHER_KINDS = [OFFICE, '%PDF', '{\\rtf', 'SQLite format'];

/** Unlike `Blob.text`, this also reads UTF-16, which Excel calls "Unicode text". */
export function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? '');
    reader.readAsText(blob);
  });
}

export async function sourceOf(file: File): Promise<Source | { refusal: Reason }> {
  const { name, size } = file;
  const start = await textOf(file.slice(0, 100));
  if (!start) return { refusal: 'empty' };
  if (start.startsWith('PK\x03\x04') || ZIPPED.test(name)) {
    if (size > MOST_PACKAGE_MEGABYTES * 1e6) return { refusal: 'packageTooLarge' };
    return start.startsWith(OFFICE) ? { refusal: 'encrypted' } : { zip: file, name };
  }
  if (/^(image|audio|video)\//.test(file.type) || OTHER_KINDS.some((kind) => start.startsWith(kind)))
    return { refusal: 'otherKind' };
  if (size > MOST_LIST_BYTES) return { refusal: 'tooLarge' };
  const text = await textOf(file);
  // An old code page leaves U+FFFD, and UTF-16 without its mark a NUL beside each Latin letter.
  if (/\ufffd|\0.\0/.test(text)) return { refusal: 'encoding' };
  const refusal = text.trim() ? excessOf(text) : 'empty';
  return refusal ? { refusal } : { text, name };
}
