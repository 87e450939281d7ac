import 'fake-indexeddb/auto';
import { promisifyRequest } from 'idb-keyval';
import { vi } from 'vitest';
import type { Score } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { justSetAside } from './aside.ts';
import type { HandIn } from './class-formats.ts';
import { transact } from './database.ts';
import { type Entry as DeckEntry, type Player, type Result, type Save, VERSION } from './formats.ts';
import { type Entry, readEntries, under } from './reading.ts';
import { KINDS } from './kinds.ts';
import { putting } from './records.ts';
import { adding, forgettingSummaries } from './results.ts';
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
    deck: { id: 'animals', name: 'Animals', isPictures: true },
    entries: [...'abcdefghijklmnopqr'].map((id) => ({ id, sides: [{ picture: id }, { picture: id }] })),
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

export function entryOf(id: string, back = id.toUpperCase()): DeckEntry {
  return { id, sides: [{ text: id }, back.startsWith('photo:') ? { picture: back } : { text: back }] };
}

export function pupilOf(id: string, finishedAt = 1): HandIn {
  const played = { steps: '', score: { won: true, stars: 3, time: 9000 }, finishedAt };
  return { version: VERSION, changedAt: 1, lesson: 'lesson', id, name: id, picture: 'fox', ...played };
}

export function storeSheet(id: string, ...pupils: HandIn[]): Promise<void> {
  const lesson = {
    version: VERSION,
    changedAt: 1,
    id,
    name: id,
    sentAt: 1,
    game: 'pairs',
    size: '3',
    deal: 'TEST',
  } as const;
  return write([
    ...putting(KINDS.lessons, lesson),
    ...pupils.flatMap((one) => putting(KINDS.handIns, { ...one, lesson: id })),
  ]);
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

/** A device that holds these, and on which the app has not started yet. */
export async function restartWith(entries: readonly Entry[]): Promise<void> {
  waiting.clear();
  await mendStorage();
  await transact('readwrite', (store) => promisifyRequest(store.clear()));
  await transact('readwrite', async (store) => {
    for (const [key, value] of entries) store.put(value, key);
    await promisifyRequest(store.transaction);
  });
  justSetAside.value = null;
}

export async function startDevice(entries: readonly Entry[] = []): Promise<void> {
  await restartWith(entries);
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
