import * as v from 'valibot';
import type { Aside } from '../storage/aside.ts';
import { deckFormat, photoFormat, playerFormat, resultFormat, saveFormat, settingFormat } from '../storage/formats.ts';
import { VERSION } from '../storage/upgrades.ts';

/** The backup file, which docs/data.md describes. It holds no time of export, so the same data gives the same file. */

export const MARK = 'card-den-backup';
export const MOST_MEGABYTES = 400;

/** The same text for the same value, in whatever order an editor left its keys. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** The database holds things that JSON cannot, and a file can nest deeper than the stack reaches. */
function fitsJson(value: unknown): boolean {
  try {
    return !!sortedJson(value);
  } catch {
    return false;
  }
}

/** A seen deal is `player/game/size/deal`. */
export const seenFormat = v.pipe(v.string(), v.regex(/^([\w-]{1,64}\/){3}[A-Z\d]{1,32}$/));

export const asideFormat: v.GenericSchema<Aside> = v.object({
  key: v.string(),
  value: v.pipe(v.unknown(), v.check(fitsJson)),
});

const contentsFormat = v.object({
  players: v.array(playerFormat),
  settings: v.array(settingFormat),
  decks: v.array(deckFormat),
  saves: v.array(saveFormat),
  results: v.array(resultFormat),
  seen: v.array(seenFormat),
  photos: v.array(photoFormat),
  aside: v.array(asideFormat),
});

export const fileFormat = v.object({ version: v.pipe(v.number(), v.minValue(1)), ...contentsFormat.entries });

/** All that a backup carries, or all of the same that a device holds. */
export type Contents = v.InferOutput<typeof contentsFormat>;

export const LISTS = Object.keys(contentsFormat.entries) as (keyof Contents)[];

/** One record to a line, so that the file can be searched and compared. */
export function backupText(contents: Contents): string {
  const lists = LISTS.map((list) => {
    const lines = contents[list].map((record) => `\n${JSON.stringify(record)}`);
    return `"${list}":[${lines.join()}\n]`;
  });
  return `{"format":"${MARK}","version":${VERSION},\n${lists.join(',\n')}}\n`;
}
