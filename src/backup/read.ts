import { isNewer } from '../storage/formats.ts';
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

function parse(text: string, bytes: number): Record<string, unknown> | null {
  if (!text.trim()) throw new Refusal('empty');
  if (!text.includes(MARK)) throw new Refusal('foreign');
  // A name may hold U+FFFD itself. One that stands for a byte of an old code page makes the text longer than the file.
  if (text.slice(0, -1).includes('\ufffd') && new Blob([text]).size > bytes) throw new Refusal('encoding');
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    throw new Refusal('cutOff');
  }
}

/** The backup's sound records, upgraded, and what is wrong with the others. Or a `Refusal`. */
export async function readBackup(file: Blob, onProgress?: (share: number) => void): Promise<Checked> {
  const { rest, media } = await withoutMediaLines(file, onProgress).catch(() => {
    throw new Refusal('unreadable');
  });
  if (rest.size > MOST_MEGABYTES * 1_000_000) throw new Refusal('tooLarge');
  const backup = parse(await textOf(rest), rest.size);
  if (backup?.format !== MARK) throw new Refusal('foreign');
  if ([backup, ...Object.values(backup).filter(Array.isArray).flat()].some(isNewer)) throw new Refusal('newer');
  if (typeof backup.version !== 'number' || backup.version < 1) throw new Refusal('damaged');
  return checkLists(backup, media);
}
