import { batch, signal } from '@preact/signals';
import { ending, isFull, transact } from './database.ts';
import { keepChanges, takeKeptChanges, type Waiting } from './kept-changes.ts';
import { isBelievable, now } from './stamps.ts';
import { VERSION } from './version.ts';

/** A value to put under a key; with no value, the key is deleted. */
export type Change = readonly [key: string, value?: unknown];

/** Why play goes on in memory only: no room, writes refused, or not even reads. */
export type Trouble = 'full' | 'refused' | 'unreachable';

const RETRY_AFTER = 4000;

export const trouble = signal<Trouble | null>(null);

/** Counts the times that stored data changed behind this window's back, so that what was read is read again. */
export const outsideChanges = signal(0);

/** Changes that the database does not hold yet. Reads see them. */
export const waiting = new Map<string, Waiting>(takeKeptChanges());
/** Whether they have been waiting since before the last try, or the last start. */
let areLate = !!waiting.size;

/** Counts the changes that the shelves have caught up with, but for those that this window makes with every move. */
export const storedChanges = signal(0);
const EVERY_MOVE = /^(save|note|seen)\//;

/** Told of each change as soon as reads would see it. */
export const listeners = new Set<(changes: readonly Change[]) => void>();

/** One channel for each format: an older window would take all that this one writes for damage. */
const otherWindows = new BroadcastChannel(`card-den/${VERSION}`);
otherWindows.onmessage = () => outsideChanges.value++;

function tell(changes: readonly Change[]): void {
  batch(() => {
    for (const listener of listeners) listener(changes);
    if (changes.some(([key]) => !EVERY_MOVE.test(key))) storedChanges.value = storedChanges.peek() + 1;
  });
}

let retry: ReturnType<typeof setTimeout> | undefined;

export function reportTrouble(kind: Trouble): void {
  if (trouble.peek() !== 'unreachable') trouble.value = kind;
  areLate = true;
  keepChanges(waiting);
  clearTimeout(retry);
  retry = setTimeout(() => void flush(), RETRY_AFTER);
}

export function apply(store: IDBObjectStore, key: string, value: unknown): IDBRequest {
  return value === undefined ? store.delete(key) : store.put(value, key);
}

function changedAtOf(value: unknown): number {
  return (value as { changedAt?: number } | null | undefined)?.changedAt ?? 0;
}

/** While a change waited, another window may have stored a later one, or a newer release a record of its own. */
function applyUnlessOvertaken(store: IDBObjectStore, key: string, { value, changedAt }: Waiting): void {
  const request = store.get(key);
  request.onsuccess = () => {
    const stored = changedAtOf(request.result);
    const isOvertaken = stored > Math.max(changedAt, changedAtOf(value)) && isBelievable(stored);
    if (!isOvertaken) apply(store, key, value);
  };
}

async function flush(): Promise<void> {
  if (!waiting.size && !areLate) return;
  let written: [string, Waiting][] = [];
  try {
    await transact('readwrite', (store) => {
      written = [...waiting];
      if (areLate) {
        for (const [key, change] of written) applyUnlessOvertaken(store, key, change);
      } else {
        for (const [key, { value }] of written) apply(store, key, value);
        // Without this, the commit needs one more word from a page that may be closing.
        store.transaction.commit?.();
      }
      return ending(store.transaction);
    });
  } catch (cause) {
    return reportTrouble(isFull(cause) ? 'full' : 'refused');
  }
  for (const [key, change] of written) if (waiting.get(key) === change) waiting.delete(key);
  otherWindows.postMessage(null);
  if (!areLate) return;
  areLate = false;
  keepChanges(waiting);
  clearTimeout(retry);
  trouble.value = null;
  outsideChanges.value++;
}

/** Stores the changes in one transaction. It never fails: what cannot be stored waits in memory until it can. */
export function write(changes: readonly Change[], { isDerived }: Pick<Waiting, 'isDerived'> = {}): Promise<void> {
  for (const [key, value] of changes) waiting.set(key, { value, changedAt: now(), isDerived });
  if (areLate) keepChanges(waiting);
  const flushing = flush();
  tell(changes);
  return flushing;
}

/** To be told of changes that were stored without `write`. They replace any that wait under their keys. */
export function storedDirectly(changes: readonly Change[]): void {
  for (const [key] of changes) waiting.delete(key);
  if (areLate) keepChanges(waiting);
  otherWindows.postMessage(null);
  tell(changes);
}

void flush();
