import { is } from 'valibot';
import { dataUrlFormat, mediaFromDataUrl } from '../storage/media-bytes.ts';
import type { Media } from '../storage/media.ts';
import { HEAD } from './format.ts';

/** Photos make a backup longer than any text can be, so they are taken out line by line before the rest is parsed. */

/** Far more than any one line of media. */
const SLICE = 8_000_000;

const LINE = /^{"id":"([\da-f]{32})","data":"(data:[^"\n]*)"}/gm;

/** Nothing unless the bytes are those that the id stands for. */
export function soundMedia(id: unknown, data: unknown): Media | undefined {
  try {
    const media = is(dataUrlFormat, data) ? mediaFromDataUrl(data) : undefined;
    return media?.id === id ? media : undefined;
  } catch {
    return undefined;
  }
}

/** One sign for each byte, so that a place in the text is a place in the file. */
const signsOf = async (blob: Blob): Promise<string> => new TextDecoder('latin1').decode(await blob.arrayBuffer());

/** The file's sound media, and the file with their ids in their place. What an editor has laid out anew stays in it. */
export async function withoutMediaLines(
  file: Blob,
  onProgress?: (share: number) => void,
): Promise<{ rest: Blob; media: Media[] }> {
  const [parts, media]: [BlobPart[], Media[]] = [[], []];
  let kept = 0;
  const isOurs = (await signsOf(file.slice(0, 100))).includes(HEAD);
  for (let start = 0; isOurs && start < file.size;) {
    onProgress?.(start / file.size);
    const signs = await signsOf(file.slice(start, start + SLICE));
    for (const { 0: line, 1: id, 2: data, index } of signs.matchAll(LINE)) {
      const found = start + index >= kept && soundMedia(id, data);
      if (!found) continue;
      media.push(found);
      parts.push(file.slice(kept, start + index), `"${id}"`);
      kept = start + index + line.length;
    }
    // The last line, or one far longer than any that the app writes.
    if (!signs.includes('\n')) break;
    start += signs.lastIndexOf('\n') + 1;
  }
  return { rest: media.length ? new Blob([...parts, file.slice(kept)]) : file, media };
}
