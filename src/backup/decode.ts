import { LISTS, MARK, MOST_MEGABYTES } from './format.ts';
import { Refusal } from './refusal.ts';

const HEAD_BYTES = 1_000_000;
const OPENING = `{"format":"${MARK}"`;
const FIRST_KEY = new RegExp(`^\\s*{\\s*"(format|version|${LISTS.join('|')})"`);

async function bytesOf(file: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal('unreadable');
  }
}

/** JSON begins with an ASCII character, so even without a byte order mark a zero gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

/** An editor may have sorted the keys, so the mark itself can lie far into the file. */
function couldBeBackup(head: string): boolean {
  return FIRST_KEY.test(head) || (/^\s*{/.test(head) && head.includes(`"${MARK}"`)) || OPENING.startsWith(head.trim());
}

/** The file's text. Its size and its first bytes are enough to refuse most wrong files without reading them. */
export async function decode(file: Blob): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1_000_000) throw new Refusal('tooLarge');
  const start = await bytesOf(file.slice(0, HEAD_BYTES));
  const encoding = encodingOf(start);
  const head = new TextDecoder(encoding).decode(start);
  if (!head.trim()) throw new Refusal('empty');
  if (!couldBeBackup(head)) throw new Refusal('foreign');
  const bytes = await bytesOf(file);
  try {
    // As a stream, so that a cut in the middle of a character is not taken for another encoding.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new Refusal(head.includes(MARK) ? 'encoding' : 'foreign');
  }
}
