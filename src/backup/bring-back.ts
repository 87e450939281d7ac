import { setAside } from '../storage/aside.ts';
import { type Binned, openBin, readRemoved } from '../storage/bin.ts';
import { binning, unbinning, updating } from '../storage/binning.ts';
import { SIDE_PARTS, type SidePart, type StoredEntry } from '../storage/deck-formats.ts';
import type { Save } from '../storage/formats.ts';
import { isSame } from '../storage/json.ts';
import { KINDS } from '../storage/kinds.ts';
import { readValues } from '../storage/reading.ts';
import { edited, keyOf, putting, readRecords, removalKey } from '../storage/records.ts';
import { latestOf, players, saves } from '../storage/shelves.ts';
import { isSoundPart, sideOfPart, soundPart } from '../storage/sides.ts';
import { REST, stampsAfter } from '../storage/stamps.ts';
import type { Change } from '../storage/writing.ts';
import { checkLists } from './checking.ts';
import type { Backup } from './format.ts';
import { importBackup } from './import.ts';

/** The side goes back beside the one that it stood with, and what has taken its place goes to the bin. */
function sideComingBack(old: StoredEntry, part: SidePart, here: StoredEntry): Change[] {
  const other = SIDE_PARTS.find((one) => one !== part)!;
  // Format 2 swapped the sides themselves.
  const place = here.second && isSame(here[part], old[other]) ? other : part;
  if (isSame(here[place], old[part])) return [];
  const after = edited(here, { ...here, [place]: old[part], originals: { ...old.originals, ...here.originals } });
  return [...putting(KINDS.entries, after), ...binning('entries', here, { part: place }).changes];
}

/** The side stays as it is now, and the sound that it has goes to the bin. */
function soundComingBack(old: StoredEntry, part: SidePart, here: StoredEntry): Change[] {
  const [side, sound] = [here[part], old[part]?.sound];
  if (!side || side.sound === sound) return [];
  const after = edited(here, { ...here, [part]: { ...side, sound } });
  const displaced = side.sound ? binning('entries', here, { part: soundPart(part) }).changes : [];
  return [...putting(KINDS.entries, after), ...displaced];
}

/** It becomes the latest game, whichever had been played further. */
function gameComingBack(save: Save): Change[] {
  const after = { ...save, ...stampsAfter(latestOf(saves.all), [REST]) };
  const before = saves.get(KINDS.saves.nameOf(save));
  const isHere = before?.id === save.id;
  return [[removalKey(KINDS.saves, save)], ...(isHere ? [] : updating('saves', { before, after }))];
}

/** What has taken a record's place gives way to it, as it would not in a merge. */
async function comingBack(item: Binned, contents: Backup): Promise<{ contents: Backup; others: Change[] }> {
  const [[entry], [save]] = [contents.entries, contents.saves];
  if (save && item.key === keyOf(KINDS.saves, save))
    return { contents: { ...contents, saves: [] }, others: gameComingBack(save) };
  if (!entry || item.key !== keyOf(KINDS.entries, entry)) return { contents, others: [] };

  const [here] = await readRecords(KINDS.entries, [KINDS.entries.nameOf(entry)]);
  if (here && item.part) {
    const partComingBack = isSoundPart(item.part) ? soundComingBack : sideComingBack;
    return { contents: { ...contents, entries: [] }, others: partComingBack(entry, sideOfPart(item.part), here) };
  }
  // Those who were sent its removal learn from this stamp that it is wanted again.
  return { contents: { ...contents, entries: [{ ...entry, ...stampsAfter(entry, ['kept']) }] }, others: [] };
}

/** Nothing can come back to a deck, an entry or a player that is in the bin itself, so those come back first. */
async function bringBackOwners(item: Binned): Promise<void> {
  const bin = await openBin();
  for (const key of item.part ? [...item.owners, item.key] : item.owners) {
    const [isHere] = await readValues([key]);
    const owner = bin.all.find((other) => other.key === key && !other.part);
    if (owner && !isHere) await bringBack(owner);
  }
}

/** What is in the bin is merged as a backup would be, in one transaction. Throws a `Refusal` if that fails. */
export async function bringBack(item: Binned): Promise<void> {
  const [removed] = await readRemoved([item]);
  const { contents: all, faults } = await checkLists({ ...removed });
  if (faults.length) await setAside(`bin/${item.id}`, removed);
  await bringBackOwners(item);

  const known = [null, ...[...players.all, ...all.players].flatMap(({ id, aliases }) => [id, ...aliases])];
  const playable = all.saves.filter((save) => save.players.every((id) => known.includes(id)));
  const { contents, others } = await comingBack(item, { ...all, saves: playable });
  await importBackup(contents, { others: [...others, ...unbinning(item)] });
}
