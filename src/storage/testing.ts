import 'fake-indexeddb/auto';
import { promisifyRequest } from 'idb-keyval';
import { vi } from 'vitest';
import type { Score } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { justSetAside } from './aside.ts';
import { transact } from './database.ts';
import { type Entry as DeckEntry, type Player, type Result, type Save, VERSION } from './formats.ts';
import { type Entry, readEntries, under } from './reading.ts';
import { adding, forgettingSummaries } from './results.ts';
import type { Pupil, Sheet } from './sheets.ts';
import type { Unstamped } from './shelf.ts';
import { loadShelves } from './shelves.ts';
import { waiting, write } from './writing.ts';

/** Records to order, and a database that can be emptied, filled up and lost, for the tests. */

export function playerOf(id: string, rest: Partial<Player> = {}): Player {
  const options = { hold: 1200, showClock: true, showStars: true, help: false };
  return {
    version: VERSION,
    changedAt: 1,
    id,
    name: id,
    picture: 'fox',
    colour: 'orange',
    ...options,
    aliases: [],
    ...rest,
  };
}

export function saveOf(id: string, players: Save['players'], rest: Partial<Save> = {}): Save {
  const game = rest.game ?? 'pairs';
  const seats = players.map((player) => (player ? {} : { bot: { level: 'easy' as const } }));
  return {
    version: VERSION,
    changedAt: 1,
    id,
    game,
    setup: { size: gameById(game)!.defaultSize, deal: 'TEST', seats, first: 0, hold: 1200 },
    players,
    practice: players.map(() => false),
    faces: [...'abcdefghijklmnopqr'],
    steps: '',
    clock: 0,
    progress: [0, 8],
    ...rest,
  };
}

/** Every seat gets the same score. */
export function resultOf(
  id: string,
  players: Result['players'],
  score: Partial<Score> = {},
  rest: Partial<Result> = {},
): Result {
  const { clock, progress, ...play } = saveOf(id, players, { game: rest.game ?? 'pairs' });
  const scores = players.map(() => ({ won: true, stars: 3, time: 60_000, ...score }));
  return { ...play, scores, finishedAt: 1000, day: '2026-03-10', ...rest };
}

export const JPEG = { image: 'data:image/jpeg;base64,AAAA' };

export function entryOf(id: string, back = id.toUpperCase()): DeckEntry {
  return { id, sides: [{ text: id }, back.startsWith('photo:') ? { picture: back } : { text: back }] };
}

export function pupilOf(id: string, finishedAt = 1): Pupil {
  return { id, name: id, picture: 'fox', steps: '', score: { won: true, stars: 3, time: 9000 }, finishedAt };
}

export function sheetOf(id: string, ...pupils: Pupil[]): Unstamped<Sheet> {
  return { id, name: id, sentAt: 1, game: 'pairs', size: '3', deal: 'TEST', faces: [], pupils };
}

/** Sets the date alone, and leaves timers running. */
export function setClock(time: string | number): void {
  vi.setSystemTime(new Date(time));
}

export async function storeResults(...results: Result[]): Promise<void> {
  return write([...results.flatMap(adding), ...(await forgettingSummaries())]);
}

export function everything(): Promise<Entry[]> {
  return readEntries(under(''));
}

/** Ends `fillDisk` or `loseDatabase`, and stores what has waited. */
export function mendStorage(): Promise<void> {
  vi.restoreAllMocks();
  return write([]);
}

export async function startDevice(entries: readonly Entry[] = []): Promise<void> {
  waiting.clear();
  await mendStorage();
  await transact('readwrite', (store) => promisifyRequest(store.clear()));
  await write(entries);
  justSetAside.value = null;
  await loadShelves();
}

/** Each transaction has room for this many puts, and fails at the next. */
export function fillDisk(room = 0): void {
  const { put } = IDBObjectStore.prototype;
  const counts = new WeakMap<IDBTransaction, number>();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, value, key) {
    const count = counts.get(this.transaction) ?? 0;
    if (count >= room) throw new DOMException('No room', 'QuotaExceededError');
    counts.set(this.transaction, count + 1);
    return put.call(this, value, key);
  });
}

export function loseDatabase(): void {
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Connection lost', 'UnknownError');
  });
}
