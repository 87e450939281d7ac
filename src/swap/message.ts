import * as v from 'valibot';
import type { Checked } from '../backup/checking.ts';
import { mediaToCarry } from '../backup/collect.ts';
import { backupParts } from '../backup/format.ts';
import { checkBackup, readBackup } from '../backup/read.ts';
import { Refusal } from '../backup/refusal.ts';
import { type Film, filmOf } from '../sending/frames.ts';
import { dayOf } from '../storage/days.ts';
import { date, id, measure } from '../storage/fields.ts';
import { byList, type Stamped } from '../storage/kinds.ts';
import { fromColumns, toColumns } from './columns.ts';
import { CODE_MARK, isSwapCode } from './marks.ts';
import { isSketch } from './sketch.ts';
import type { Stock } from './stock.ts';
import { verdictFormat } from './verdicts.ts';

/**
 * One showing: a part of a backup with a head, as a file or as a moving code. docs/developers/swapping.md describes it.
 */

const headFormat = v.object({
  id,
  /** 1 opens a swap, and each answer counts on. */
  turn: measure,
  from: id,
  clock: date,
  /** Of all that the sender has. */
  sketch: v.pipe(v.string(), v.check(isSketch)),
  verdicts: v.array(verdictFormat),
  /** For each player, how many results the sender has and when the last one was finished. */
  played: v.record(id, v.tuple([measure, date])),
});
export type Head = v.InferOutput<typeof headFormat>;

export interface Message extends Checked {
  head: Head;
}

export interface Showing {
  file: File;
  /** Nothing if it is too long for a code. */
  film?: Film;
}

/** Nothing longer compresses to what a code can hold. */
const LONGEST_FILMED = 3_000_000;

/** In order of time, in which each is most like the one before. */
const inOrder = (items: Stamped[]): Stamped[] => items.toSorted((one, other) => one.changedAt - other.changedAt);

/** Media that a record names go along with it, unless `isKnown` says that the sketch takes care of them. */
export async function showingOf(
  head: Omit<Head, 'verdicts'>,
  { media, verdicts, ...contents }: Stock,
  isKnown: (media: string) => boolean,
): Promise<Showing> {
  const named = (await mediaToCarry(contents)).filter((one) => !isKnown(one));
  const ordered = { ...contents, ...(byList((list) => inOrder(contents[list])) as object) };
  const parts = await backupParts(ordered, [...new Set([...media, ...named])], undefined, { ...head, verdicts });
  const file = new File(parts, `card-den-swap-${dayOf(new Date())}-${head.turn}.txt`, { type: 'text/plain' });
  if (file.size > LONGEST_FILMED) return { file };
  return { file, film: filmOf(CODE_MARK + toColumns(JSON.parse(await file.text()))) };
}

function unpacked(text: string): unknown {
  try {
    return fromColumns(text.slice(CODE_MARK.length));
  } catch {
    throw new Refusal('damaged');
  }
}

/** From a swap's file, or the text of its moving code. Throws a `Refusal`. */
export async function readMessage(file: Blob, onProgress?: (share: number) => void): Promise<Message> {
  const isCode = isSwapCode(await file.slice(0, CODE_MARK.length).text());
  const { swap, ...checked } = await (isCode ? checkBackup(unpacked(await file.text())) : readBackup(file, onProgress));
  const { success, output } = v.safeParse(headFormat, swap);
  if (!success) throw new Refusal('damaged');
  const contents = { ...checked.contents, clock: output.clock };
  return { ...checked, contents, head: output };
}
