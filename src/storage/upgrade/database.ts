import * as v from 'valibot';
import { asideKey, justSetAside } from '../aside.ts';
import { BINNED, type Binned, CONTENTS, updating } from '../binning.ts';
import type { StoredEntry } from '../deck-formats.ts';
import { isOlder } from '../formats.ts';
import { kindOf, KINDS, type List, lists, mediaIn, ownerKey, type Stamped } from '../kinds.ts';
import { puttingMedia } from '../media.ts';
import { type Entry, readEntries, readKeys, readValues, under } from '../reading.ts';
import { keyOf, putting, removalKey, REMOVED, soundIn, updatesOf } from '../records.ts';
import { VERSION } from '../version.ts';
import { writeOrFail } from '../write-or-fail.ts';
import { type Change, trouble, write } from '../writing.ts';
import { upgradeBinned } from './bin.ts';
import { FORMER_PHOTOS } from './former-photos.ts';
import { withTimesInRange } from './old-formats.ts';
import {
  deckOfStrays,
  type FormerPhotos,
  type OldList,
  type Upgraded,
  upgradePhoto,
  upgradeRecord,
} from './records.ts';

/**
 * Upgrades all that is old in the database. An old record goes in the transaction that stores its new ones, which are
 * merged into what is there. So it can be killed at any point, and run again for whatever arrives later.
 */

const RESULTS_AT_ONCE = 500;

type Checked = [list: List, record: Stamped];

/** On a full disk, the upgraded records wait in memory and the old ones stay stored. */
async function store(changes: Change[]): Promise<void> {
  if (!changes.length) return;
  if (trouble.peek()) return write(changes, { isDerived: true });
  await writeOrFail(changes).catch(() => write(changes, { isDerived: true }));
}

function settingAside([key, value]: Entry): Change[] {
  justSetAside.value = 'damaged';
  return [[key], [asideKey({ key, value }), { key, value }]];
}

function orAside(entry: Entry, upgrading: () => Change[]): Change[] {
  try {
    return upgrading();
  } catch {
    return settingAside(entry);
  }
}

/** One at a time, so that it takes little memory and makes room as it goes. */
async function upgradePhotos(): Promise<void> {
  for (const key of await readKeys(under('photo/'))) {
    const [value] = await readValues([key]);
    if (value === undefined) continue;
    const upgrading = async (): Promise<Change[]> => {
      const { former, media } = upgradePhoto(value);
      return [[key], ...putting(FORMER_PHOTOS, former), ...(await Promise.all(media.map(puttingMedia)))];
    };
    await store(await upgrading().catch(() => settingAside([key, value])));
  }
}

const check = ([list, record]: Upgraded): Checked => [list, v.parse(kindOf(list).format, record)];

/** The new records of these old ones, and the changes that take the old ones away. */
function upgradeAll(list: OldList, old: Entry[], photos: FormerPhotos): { records: Checked[]; changes: Change[] } {
  const records: Checked[][] = [];
  const changes = old.flatMap((entry) =>
    orAside(entry, () => {
      records.push(upgradeRecord(list, entry[1], photos).map(check));
      return [[entry[0]]];
    }),
  );
  return { records: records.flat(), changes };
}

/** What has been removed here since stays away. */
async function merging(records: Checked[]): Promise<Change[]> {
  const removed = new Set(await readKeys(under(REMOVED)));
  const changes: Change[][] = [];
  for (const list of lists()) {
    const kind = kindOf(list);
    const theirs = records
      .flatMap(([other, record]) => (other === list ? record : []))
      .filter((record) => !removed.has(removalKey(kind, record)) && !removed.has(REMOVED + ownerKey(kind, record)));
    const stored = await readValues(theirs.map((record) => keyOf(kind, record)));
    const ours = stored.filter((value) => v.is(kind.format, value)) as Stamped[];
    changes.push(updatesOf(kind, ours, theirs).flatMap((update) => updating(list, update)));
  }
  return changes.flat();
}

const older = (entries: Entry[]): Entry[] => entries.filter(([, value]) => isOlder(value));

/** Their index keys stay as they are. */
async function upgradeResults(photos: FormerPhotos): Promise<void> {
  const keys = await readKeys(under(KINDS.results.prefix));
  for (let done = 0; done < keys.length; done += RESULTS_AT_ONCE) {
    const page = keys.slice(done, done + RESULTS_AT_ONCE);
    const old = older((await readValues(page)).map((value, place) => [page[place]!, value]));
    await store(
      old.flatMap((entry) =>
        orAside(entry, () => [[entry[0], check(upgradeRecord('results', entry[1], photos)[0]!)[1]]]),
      ),
    );
  }
}

async function upgradeBin(photos: FormerPhotos, records: Checked[]): Promise<Change[]> {
  const old = older(await readEntries(under(BINNED.prefix)));
  const contentKeys = old.map(([key]) => key.replace(BINNED.prefix, CONTENTS));
  const contents = await readValues(contentKeys);
  const here = new Set([
    ...records.map(([list, record]) => keyOf(kindOf(list), record)),
    ...(old.length ? await readKeys(under(KINDS.entries.prefix)) : []),
  ]);
  const isHere = (entry: StoredEntry): boolean => here.has(keyOf(KINDS.entries, entry));
  return old.flatMap(([key, item], place) =>
    orAside([key, { ...Object(item), contents: contents[place] }], () =>
      upgradeBinned(item, contents[place], photos, isHere),
    ),
  );
}

async function upgradeEverything(): Promise<void> {
  await upgradePhotos();
  const former = soundIn(FORMER_PHOTOS, await readEntries(under(FORMER_PHOTOS.prefix)));
  const photos: FormerPhotos = new Map(former.map((photo) => [photo.id, photo]));
  const readOlder = async (prefix: string): Promise<Entry[]> => older(await readEntries(under(prefix)));

  // Decks come first, so that each game can be told the deck of its photos.
  const decks = [
    upgradeAll('decks', await readEntries(under('deck/')), photos),
    upgradeAll('wordDecks', await readEntries(under('words/')), photos),
  ];
  const deckRecords = decks.flatMap(({ records }) => records);
  const bin = await upgradeBin(photos, deckRecords);
  // A read that failed would make every photo a stray.
  if (trouble.peek() === 'unreachable') return;
  await upgradeResults(photos);

  const rest = [
    upgradeAll('sheets', await readEntries(under('sheet/')), photos),
    upgradeAll('players', await readOlder(KINDS.players.prefix), photos),
    upgradeAll('settings', await readOlder(KINDS.settings.prefix), photos),
    upgradeAll('saves', await readOlder(KINDS.saves.prefix), photos),
  ];
  const notes = (await readOlder('note/')).map(([key, note]): Change => [
    key,
    { ...withTimesInRange(Object(note)), version: VERSION },
  ]);
  const named = new Set([
    ...mediaIn({ entries: deckRecords.flatMap(([list, record]) => (list === 'entries' ? record : [])) }),
    ...bin.flatMap(([key, item]) => (key.startsWith(BINNED.prefix) && (item as Binned | undefined)?.ownMedia) || []),
  ]);
  const records = [...deckRecords, ...deckOfStrays(photos, named).map(check), ...rest.flatMap((one) => one.records)];
  const placed = [...photos.values()].filter(({ isUnplaced }) => isUnplaced);

  await store([
    ...[...decks, ...rest].flatMap(({ changes }) => changes),
    ...(await merging(records)),
    ...bin,
    ...notes,
    ...placed.flatMap((photo) => putting(FORMER_PHOTOS, { ...photo, isUnplaced: undefined })),
  ]);
}

let running: Promise<void> | undefined;

/** Once at a time, in this window and, where there are Web Locks, in all. */
export function upgrade(): Promise<void> {
  const locked = globalThis.navigator?.locks?.request.bind(navigator.locks);
  running ??= (locked ? locked('card-den/upgrade', upgradeEverything).then(() => {}) : upgradeEverything()).finally(
    () => (running = undefined),
  );
  return running;
}
