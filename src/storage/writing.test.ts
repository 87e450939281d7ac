import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../games/lists.ts';
import { ASIDE, justSetAside, setAside } from './aside.ts';
import { readEntries, readValues, under } from './reading.ts';
import { players } from './shelves.ts';
import { everything, fillDisk, loseDatabase, mendStorage, playerOf, startDevice } from './testing.ts';
import { VERSION } from './version.ts';
import { writeOrFail } from './write-or-fail.ts';
import { type Change, trouble, waiting, write } from './writing.ts';

beforeEach(() => startDevice([['a', 1]]));

test('on a full disk, changes wait where reads see them, and are stored once there is room', async () => {
  fillDisk();
  await write([['b', 2], ['a']]);
  expect(trouble.value).toBe('full');
  expect(await everything()).toEqual([['b', 2]]);
  await mendStorage();
  expect([trouble.value, waiting.size]).toEqual([null, 0]);
  expect(await everything()).toEqual([['b', 2]]);
});

test('a full disk is told as full where the request fails before its transaction knows why', async () => {
  const full = new DOMException('No room', 'QuotaExceededError');
  // As WebKit does it: an error event while `transaction.error` is still null, and then the abort.
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore) {
    const request = this.add(0, 'a');
    request.addEventListener('error', () => Object.defineProperty(request, 'error', { value: full, writable: true }));
    return request;
  });
  vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementation(() => {});
  await write([['b', 2]]);
  expect(trouble.value).toBe('full');
});

test('changes that wait outlive a reload, unless another window has stored a later one', async () => {
  const kept: Record<string, string> = {};
  const storage = {
    setItem: (name: string, text: string) => (kept[name] = text),
    getItem: (name: string) => kept[name],
    removeItem: (name: string) => delete kept[name],
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(kept, storage));
  onTestFinished(() => void vi.unstubAllGlobals());
  const later = { changedAt: Date.now() + 60_000 };
  await write([
    ['later', later],
    ['wrong-clock', { changedAt: Date.parse('2099-01-01') }],
  ]);
  loseDatabase();
  await write([['a'], ['b', 2], ['later', 3], ['wrong-clock', 4]]);
  waiting.clear();
  vi.restoreAllMocks();

  vi.resetModules();
  const reloaded = await import('./writing.ts');
  await vi.waitFor(() => expect(reloaded.waiting.size).toBe(0));
  expect(await everything()).toEqual([
    ['b', 2],
    ['later', later],
    ['wrong-clock', 4],
  ]);
  expect(Object.keys(kept)).toEqual([]);
});

test('a write that may fail stores all or nothing', async () => {
  fillDisk(1);
  await expect(writeOrFail([['a'], ['b', 2], ['c', 3]])).rejects.toMatchObject({ name: 'QuotaExceededError' });
  expect(await everything()).toEqual([['a', 1]]);
});

test('a large write is still one transaction, and tells how far it is', async () => {
  const changes = range(2500).map((index): Change => [`key${index}`, index]);
  fillDisk(2400);
  await expect(writeOrFail(changes)).rejects.toMatchObject({ name: 'QuotaExceededError' });
  expect(await everything()).toHaveLength(1);
  await mendStorage();
  const shares = [];
  await writeOrFail(changes, (share) => shares.push(share.toFixed(1)));
  expect(shares).toEqual(['0.4', '0.8']);
  expect(await everything()).toHaveLength(2501);
});

test('a read that fails does not empty a shelf', async () => {
  await players.put(playerOf('ann'));
  loseDatabase();
  await players.load();
  expect(trouble.value).toBe('unreachable');
  expect(players.all).toHaveLength(1);
});

test.each([
  ['damaged', { ...playerOf('bob'), name: 7 }],
  ['newer', { ...playerOf('bob'), version: VERSION + 1 }],
  ['newer', { version: VERSION, game: 'snap' }],
])('a %s record is copied aside once and left in place, and the others open', async (why, value) => {
  await write([
    ['player/ann', playerOf('ann')],
    ['player/bob', value],
  ]);
  await players.load();
  await setAside('player/bob', value);
  expect(players.all.map(({ id }) => id)).toEqual(['ann']);
  expect(justSetAside.value).toBe(why);
  expect(await readEntries(under(ASIDE))).toEqual([[expect.any(String), { key: 'player/bob', value }]]);
  expect(await readValues(['player/bob'])).toEqual([value]);
});
