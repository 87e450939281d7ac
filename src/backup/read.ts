import { isNewer } from '../storage/formats.ts';
import type { Media } from '../storage/media.ts';
import { type Checked, checkLists } from './checking.ts';
import { MARK, MOST_MEGABYTES } from './format.ts';
import { withoutMediaLines } from './media-lines.ts';
import { Refusal } from './refusal.ts';

function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Refusal('unreadable'));
    reader.readAsText(file);
  });
}

function parse(text: string, bytes: number): unknown {
  if (!text.trim()) throw new Refusal('empty');
  if (!text.includes(MARK)) throw new Refusal('foreign');
  // A name may hold U+FFFD itself. One that stands for a byte of an old code page makes the text longer than the file.
  if (text.slice(0, -1).includes('\ufffd') && new Blob([text]).size > bytes) throw new Refusal('encoding');
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('cutOff');
  }
}

/** `swap` is the head of a file that is one of a swap's messages, unchecked. */
export type Read = Checked & { swap?: unknown };

/** The backup's sound records, upgraded, and what is wrong with the others. Or a `Refusal`. */
export async function checkBackup(parsed: unknown, media: readonly Media[] = []): Promise<Read> {
  const backup = Object(parsed) as Record<string, unknown>;
  if (backup.format !== MARK) throw new Refusal('foreign');
  if ([backup, ...Object.values(backup).filter(Array.isArray).flat()].some(isNewer)) throw new Refusal('newer');
  if (typeof backup.version !== 'number' || backup.version < 1) throw new Refusal('damaged');
  return { ...(await checkLists(backup, media)), swap: backup.swap };
}

export async function readBackup(file: Blob, onProgress?: (share: number) => void): Promise<Read> {
  const { rest, media } = await withoutMediaLines(file, onProgress).catch(() => {
    throw new Refusal('unreadable');
  });
  if (rest.size > MOST_MEGABYTES * 1_000_000) throw new Refusal('tooLarge');
  return checkBackup(parse(await textOf(rest), rest.size), media);
}
