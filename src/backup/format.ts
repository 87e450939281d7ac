import * as v from 'valibot';
import type { Aside } from '../storage/aside.ts';
import { sortedJson } from '../storage/json.ts';
import { lists, type Records } from '../storage/kinds.ts';
import { dataUrlOf } from '../storage/media-bytes.ts';
import { type Media, MEDIA_AT_ONCE, readMedia } from '../storage/media.ts';
import { VERSION } from '../storage/version.ts';

/**
 * The backup file, which docs/developers/data.md describes. It holds no time of export, so the same data gives the same
 * file.
 */

export const MARK = 'card-den-backup';

/** Of text that must be read at once. Media on lines of their own, as the app writes them, come on top. */
export const MOST_MEGABYTES = 400;

/** The database holds things that JSON cannot, and a file can nest deeper than the stack reaches. */
function fitsJson(value: unknown): boolean {
  try {
    return !!sortedJson(value);
  } catch {
    return false;
  }
}

export const asideFormat: v.GenericSchema<Aside> = v.object({
  key: v.string(),
  value: v.pipe(v.unknown(), v.check(fitsJson)),
});

/** `player/game/size/deal`, with `@deck` after the size for unlike twins. */
export const seenFormat = v.pipe(v.string(), v.regex(/^([\w-]{1,64}\/){2}[\w-]{1,64}(@[\w-]{1,64})?\/[A-Z\d]{1,32}$/));

/** All that travels but the media: a list for each kind of record, and two of bare facts. */
export type Contents = Records & { seen: string[]; aside: Aside[] };

export type Backup = Contents & { media: Media[] };

/** What an import merges into. `removed` has the removal key of all that somebody has removed here. */
export type Holdings = Contents & { removed: ReadonlySet<string> };

/** How a backup begins, and how each of its media does. */
export const HEAD = `{"format":"${MARK}"`;
const MEDIA_LINE = '\n{"id":"';

/**
 * One record to a line, so that the file can be searched and compared. Its media come last, a few at a time.
 * With a `swap`, it is one of that swap's messages.
 */
export async function backupParts(
  contents: Contents,
  mediaIds: readonly string[],
  onProgress?: (share: number) => void,
  swap?: object,
): Promise<Blob[]> {
  const texts = [...lists(), 'seen' as const, 'aside' as const].map((list) => {
    const lines = contents[list].map((record) => `\n${JSON.stringify(record)}`);
    return `"${list}":[${lines.join()}\n],\n`;
  });
  const head = swap ? `"swap":${JSON.stringify(swap)},\n` : '';
  const parts = [new Blob([`${HEAD},"version":${VERSION},\n`, head, ...texts, '"media":['])];
  for (let done = 0; done < mediaIds.length; done += MEDIA_AT_ONCE) {
    onProgress?.(done / mediaIds.length);
    const some = (await readMedia(mediaIds.slice(done, done + MEDIA_AT_ONCE))).filter((media) => !!media);
    const lines = await Promise.all(
      some.map(async (media) => `${MEDIA_LINE}${media.id}","data":"${await dataUrlOf(media)}"}`),
    );
    if (lines.length) parts.push(new Blob([parts.length > 1 ? ',' : '', lines.join()]));
  }
  return [...parts, new Blob(['\n]}\n'])];
}
