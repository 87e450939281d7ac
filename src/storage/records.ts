import { checked } from './aside.ts';
import { isOlder } from './formats.ts';
import { isSame } from './json.ts';
import type { Kind, Shape, Stamped } from './kinds.ts';
import { type Entry, readEntries, readValues, under } from './reading.ts';
import { changedFields, stampsAfter, type Unstamped } from './stamps.ts';
import { VERSION } from './version.ts';
import type { Change } from './writing.ts';

/** Reading records of any kind, and the changes that store them. */

export const keyOf = <Item extends Stamped>(shape: Shape<Item>, item: Unstamped<Item>): string =>
  shape.prefix + shape.nameOf(item);

/** Under this and a key stands the time at which somebody removed it here, for as long as it stays away. */
export const REMOVED = 'removed/';

export function removalKey<Item extends Stamped>(kind: Kind<Item>, item: Item): string {
  return REMOVED + kind.prefix + (kind.idOf ?? kind.nameOf)(item);
}

export function putting<Item extends Stamped>(shape: Shape<Item>, item: Item): Change[] {
  return [[keyOf(shape, item), item], ...(shape.indexKeys?.(item) ?? []).map((key): Change => [key, 1])];
}

export function deleting<Item extends Stamped>(shape: Shape<Item>, item: Item): Change[] {
  return putting(shape, item).map(([key]) => [key]);
}

/** The record once a person has edited it: only what they changed gets a new stamp. */
export function edited<Item extends Stamped>(before: Item | undefined, after: Unstamped<Item>): Item {
  return { ...after, version: VERSION, ...stampsAfter(before, changedFields<object>(before, after)) } as Item;
}

/** A record to store, and the one that it replaces. */
export interface Update<Item> {
  before: Item | undefined;
  after: Item;
}

/** What changes if their records are merged into ours. */
export function updatesOf<Item extends Stamped>(
  kind: Kind<Item>,
  ours: readonly Item[],
  theirs: readonly Item[],
): Update<Item>[] {
  const stored = new Map(ours.map((item) => [kind.nameOf(item), item]));
  const found = new Map<string, Update<Item>>();
  for (const item of theirs) {
    const name = kind.nameOf(item);
    const before = stored.get(name);
    const current = found.get(name)?.after ?? before;
    // Both have been through the same format, so most records that are here already can be passed over quickly.
    if (current && (JSON.stringify(current) === JSON.stringify(item) || isSame(current, item))) continue;
    const after = current ? kind.merge(current, item) : item;
    if (!before || !isSame(before, after)) found.set(name, { before, after });
  }
  return [...found.values()];
}

/** Loaded only where there is something old. */
export async function upgradeDatabase(): Promise<void> {
  await (await import('./upgrade/database.ts')).upgrade();
}

/** A window that was left open may write an old record at any time. Whoever meets one has it upgraded first. */
export async function readUpgraded(read: () => Promise<Entry[]>): Promise<Entry[]> {
  const entries = await read();
  if (!entries.some(([, value]) => isOlder(value))) return entries;
  await upgradeDatabase();
  return read();
}

export function soundIn<Item extends Stamped>({ format }: Shape<Item>, entries: readonly Entry[]): Item[] {
  return entries.flatMap(([key, value]) => checked(format, key, value) ?? []);
}

/** The sound records whose names begin so. The others are set aside. */
export async function readAll<Item extends Stamped>(shape: Shape<Item>, within = ''): Promise<Item[]> {
  return soundIn(shape, await readUpgraded(() => readEntries(under(shape.prefix + within))));
}

/** One for each name, `undefined` where there is no sound record. */
export async function readRecords<Item extends Stamped>(
  { prefix, format }: Shape<Item>,
  names: readonly string[],
): Promise<(Item | undefined)[]> {
  const keys = names.map((name) => prefix + name);
  const entries = await readUpgraded(async () => (await readValues(keys)).map((value, at) => [keys[at]!, value]));
  return entries.map(([key, value]) => checked(format, key, value));
}
