import * as v from 'valibot';
import type { Aside } from '../storage/aside.ts';
import { deckFormat, playerFormat, saveFormat, settingFormat } from '../storage/formats.ts';
import { sortedJson } from '../storage/json.ts';
import { photoFormat } from '../storage/photos.ts';
import { resultFormat } from '../storage/results.ts';
import { sheetFormat } from '../storage/sheets.ts';
import { VERSION } from '../storage/upgrades.ts';
import { wordDeckFormat } from '../storage/word-decks.ts';

/** The backup file, which docs/data.md describes. It holds no time of export, so the same data gives the same file. */

export const MARK = 'card-den-backup';
export const MOST_MEGABYTES = 400;

/** The database holds things that JSON cannot, and a file can nest deeper than the stack reaches. */
function fitsJson(value: unknown): boolean {
  try {
    return !!sortedJson(value);
  } catch {
    return false;
  }
}

const asideFormat: v.GenericSchema<Aside> = v.object({
  key: v.string(),
  value: v.pipe(v.unknown(), v.check(fitsJson)),
});

/** The file's lists, each with the format of its records. */
export const FORMATS = {
  players: playerFormat,
  settings: settingFormat,
  decks: deckFormat,
  saves: saveFormat,
  results: resultFormat,
  /** `player/game/size/deal`, with `@deck` after the size for unlike twins. */
  seen: v.pipe(v.string(), v.regex(/^([\w-]{1,64}\/){2}[\w-]{1,64}(@[\w-]{1,64})?\/[A-Z\d]{1,32}$/)),
  photos: photoFormat,
  aside: asideFormat,
  wordDecks: wordDeckFormat,
  sheets: sheetFormat,
};

export type List = keyof typeof FORMATS;
export const LISTS = Object.keys(FORMATS) as List[];

/** All that a backup carries, or all of the same that a device holds. */
export type Contents = { [Name in List]: v.InferOutput<(typeof FORMATS)[Name]>[] };

/** So that format 1's records, exported again, give the lists that they came in. */
const ONLY_IF_USED: List[] = ['wordDecks', 'sheets'];

/** One record to a line, so that the file can be searched and compared. */
export function backupText(contents: Contents): string {
  const lists = LISTS.filter((list) => contents[list].length || !ONLY_IF_USED.includes(list)).map((list) => {
    const lines = contents[list].map((record) => `\n${JSON.stringify(record)}`);
    return `"${list}":[${lines.join()}\n]`;
  });
  return `{"format":"${MARK}","version":${VERSION},\n${lists.join(',\n')}}\n`;
}
