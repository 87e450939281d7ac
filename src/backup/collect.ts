import { is, safeParse } from 'valibot';
import { ASIDE, type Aside, setAside } from '../storage/aside.ts';
import { openBin } from '../storage/bin.ts';
import { SEEN } from '../storage/index-keys.ts';
import { byList, type Kind, kindOf, lists, mediaIn, type Records, type Stamped } from '../storage/kinds.ts';
import { readEntries, readKeys, under } from '../storage/reading.ts';
import { readUpgraded, REMOVED } from '../storage/records.ts';
import { trouble } from '../storage/writing.ts';
import { decks, loadShelves, players, saves, settings } from '../storage/shelves.ts';
import { asideFormat, type Contents, type Holdings, seenFormat } from './format.ts';

/** What is not sound has been set aside by the time that this returns, so a backup carries it there. */
export async function collectAll<Item extends Stamped>({ prefix, format }: Kind<Item>): Promise<Item[]> {
  const sound: Item[] = [];
  for (const [key, value] of await readUpgraded(() => readEntries(under(prefix)))) {
    const { success, output } = safeParse(format, value);
    if (success) sound.push(output);
    else await setAside(key, value);
  }
  return sound;
}

export async function collectAside(): Promise<Aside[]> {
  return (await readEntries(under(ASIDE))).map(([, record]) => record).filter((record) => is(asideFormat, record));
}

/** Everything on this device that travels, changes that still wait to be stored included. The bin does not travel. */
export async function collect(): Promise<Holdings> {
  await loadShelves();
  const found = byList((): Stamped[] => []);
  for (const list of lists()) found[list] = await collectAll(kindOf(list));
  const inMemory = { players: players.all, settings: settings.all, decks: decks.all, saves: saves.all };
  const records = { ...(found as Records), ...(trouble.peek() === 'unreachable' && inMemory) };
  const seen = (await readKeys(under(SEEN))).map((key) => key.slice(SEEN.length));
  return {
    ...records,
    saves: records.saves.filter((save) => !save.result),
    seen: seen.filter((deal) => is(seenFormat, deal)),
    aside: await collectAside(),
    removed: new Set(await readKeys(under(REMOVED))),
  };
}

/** A photo that has been removed stays behind, though a game may still show it. */
export async function mediaToCarry(contents: Contents): Promise<string[]> {
  const binned = new Set((await openBin()).all.flatMap(({ ownMedia }) => ownMedia));
  const owned = new Set(mediaIn(contents, 'ownMedia'));
  return mediaIn(contents)
    .filter((id) => owned.has(id) || !binned.has(id))
    .sort();
}
