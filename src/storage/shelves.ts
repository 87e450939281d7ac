import { type Note, noteFormat, type Save, type Setting } from './formats.ts';
import { byId, KINDS } from './kinds.ts';
import { holdsChoices } from './merging.ts';
import { readKeys, under } from './reading.ts';
import { edited, upgradeDatabase } from './records.ts';
import { closeParts, loadTogether, openShelves, Shelf } from './shelf.ts';
import { changedFields, compareTimes, REST, stampsAfter, timesOf, type Unstamped } from './stamps.ts';
import { FORMER_PREFIXES, VERSION } from './version.ts';
import { outsideChanges, storedChanges } from './writing.ts';

/** The shelves that are read before the first screen opens. Any other comes from `openShelf`. */

export function latestOf(all: readonly Save[]): Save | undefined {
  return all.toSorted((a, b) => compareTimes(timesOf(b), timesOf(a)))[0];
}

/** A save carries on the times of the one played before it, so it is the latest whatever the clock says. */
function stampSave(_: unknown, save: Unstamped<Save>): Save {
  return { ...save, version: VERSION, ...stampsAfter(latestOf(saves.all), [REST]) };
}

function stampSetting(before: Setting | undefined, setting: Unstamped<Setting>): Setting {
  if (!before || !holdsChoices(setting)) return edited(before, setting);
  return { ...before, ...setting, ...stampsAfter(before, changedFields(Object(before.value), Object(setting.value))) };
}

export const players = new Shelf(KINDS.players);
export const saves: Shelf<Save> = new Shelf(KINDS.saves, '', stampSave);
export const settings = new Shelf(KINDS.settings, '', stampSetting);
export const decks = new Shelf(KINDS.decks);
export const notes = new Shelf<Note>({ prefix: 'note/', format: noteFormat, nameOf: byId });

for (const shelf of [players, saves, settings, decks, notes]) openShelves.add(shelf);

/** At the start, and whenever another window has written. */
export async function loadShelves(): Promise<void> {
  closeParts(KINDS.entries);
  const load = (): Promise<void> => loadTogether([...openShelves]);
  const [, ...former] = await Promise.all([load(), ...FORMER_PREFIXES.map((prefix) => readKeys(under(prefix), 1))]);
  if (former.some((keys) => keys.length)) await upgradeDatabase().then(load);
}

export function followOtherWindows(): void {
  outsideChanges.subscribe((count) => void (count && loadShelves().then(() => storedChanges.value++)));
}
