import { LOOSE, loosening } from './binning.ts';
import { readKeys, readValues, under } from './reading.ts';
import { REMOVED } from './records.ts';
import { writeOrFail } from './write-or-fail.ts';
import { type Change, listeners } from './writing.ts';

/** Photos and sounds. Each is stored once, as bytes under their hash, and never changes. */

export const MEDIA = 'media/';

export interface Media {
  id: string;
  blob: Blob;
}

/** Not a Blob, which Safari can fail to store or to load again. */
interface StoredMedia {
  type: string;
  bytes: ArrayBuffer;
}

/** One for each id, `undefined` where it has been deleted. */
export async function readMedia(ids: readonly string[]): Promise<(Media | undefined)[]> {
  return (await readValues(ids.map((id) => MEDIA + id))).map((value, place) => {
    const { type, bytes } = Object(value) as Partial<StoredMedia>;
    return bytes && { id: ids[place]!, blob: new Blob([bytes], { type }) };
  });
}

export async function storedMediaIds(): Promise<Set<string>> {
  return new Set((await readKeys(under(MEDIA))).map((key) => key.slice(MEDIA.length)));
}

export async function puttingMedia({ id, blob }: Media): Promise<Change> {
  return [MEDIA + id, { type: blob.type, bytes: await blob.arrayBuffer() } satisfies StoredMedia];
}

/** So many are in memory at once. */
export const MEDIA_AT_ONCE = 20;

/**
 * Stores the media, and then in one transaction the changes that name them. If there is no room it throws, and nothing
 * stays. Media never wait in memory as other changes do, since they would not outlive a reload there.
 */
export async function writeWithMedia(
  changes: readonly Change[],
  media: readonly Media[],
  onProgress?: (share: number) => void,
): Promise<void> {
  const here = media.length ? await storedMediaIds() : new Set();
  const lacking = [...new Map(media.map((one) => [one.id, one])).values()].filter(({ id }) => !here.has(id));
  const ids = lacking.map(({ id }) => id);
  const shareOfMedia = lacking.length / (lacking.length + changes.length / 100 || 1);
  try {
    for (let done = 0; done < lacking.length; done += MEDIA_AT_ONCE) {
      const some = await Promise.all(lacking.slice(done, done + MEDIA_AT_ONCE).map(puttingMedia));
      // Loose until they are named, so that a kill in between leaves nothing behind for good.
      await writeOrFail([...some, ...loosening(ids.slice(done, done + MEDIA_AT_ONCE))]);
      onProgress?.((shareOfMedia * (done + some.length)) / lacking.length);
    }
    const named = ids.flatMap((id): Change[] => [[LOOSE + id], [REMOVED + MEDIA + id]]);
    await writeOrFail([...named, ...changes], (share) => onProgress?.(shareOfMedia + share * (1 - shareOfMedia)));
  } catch (cause) {
    await writeOrFail(ids.flatMap((id): Change[] => [[MEDIA + id], [LOOSE + id]])).catch(() => {});
    throw cause;
  }
}

const urls = new Map<string, string>();

listeners.add((changes) => {
  for (const [key, value] of changes) if (!value && key.startsWith(MEDIA)) urls.delete(key.slice(MEDIA.length));
});

/** An address under which the page can show it, stored or not. */
export function urlOf({ id, blob }: Media): string {
  if (!urls.has(id)) urls.set(id, URL.createObjectURL(blob));
  return urls.get(id)!;
}

/** By id. What has been deleted has none. */
export async function loadMediaUrls(ids: readonly string[]): Promise<Map<string, string>> {
  for (const media of await readMedia([...new Set(ids)].filter((id) => !urls.has(id)))) if (media) urlOf(media);
  return new Map(ids.flatMap((id) => (urls.has(id) ? [[id, urls.get(id)!]] : [])));
}
