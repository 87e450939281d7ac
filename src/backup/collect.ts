import { type GenericSchema, is, safeParse } from 'valibot';
import { ASIDE, type Aside, setAside } from '../storage/aside.ts';
import { bin } from '../storage/bin.ts';
import type { Result } from '../storage/formats.ts';
import { RESULT, SEEN } from '../storage/index-keys.ts';
import { PHOTO } from '../storage/photos.ts';
import { readEntries, readKeys, under } from '../storage/reading.ts';
import { sheets } from '../storage/sheets.ts';
import { decks, loadShelves, players, saves, settings } from '../storage/shelves.ts';
import { photosIn, wordDecks } from '../storage/word-decks.ts';
import { type Contents, FORMATS } from './format.ts';

/** What is not sound has been set aside by the time that this returns, so a backup carries it there. */
async function readSound<Value>(prefix: string, format: GenericSchema<unknown, Value>): Promise<Value[]> {
  const sound: Value[] = [];
  for (const [key, value] of await readEntries(under(prefix))) {
    const { success, output } = safeParse(format, value);
    if (success) sound.push(output);
    else await setAside(key, value);
  }
  return sound;
}

export function collectResults(): Promise<Result[]> {
  return readSound(RESULT, FORMATS.results);
}

export async function collectAside(): Promise<Aside[]> {
  return (await readEntries(under(ASIDE))).map(([, record]) => record).filter((record) => is(FORMATS.aside, record));
}

/** Everything on this device that travels, changes that still wait to be stored included. The bin does not travel. */
export async function collect(): Promise<Contents> {
  await Promise.all([wordDecks.ready(), sheets.ready(), bin.ready()]);
  await loadShelves();
  const [results, photos, seen] = await Promise.all([
    collectResults(),
    readSound(PHOTO, FORMATS.photos),
    readKeys(under(SEEN)),
  ]);
  const binned = new Set(bin.all.flatMap((item) => item.photos));
  const shown = new Set([
    ...decks.all.flatMap((deck) => deck.photos),
    ...wordDecks.all.flatMap((deck) => photosIn(deck.entries)),
  ]);
  return {
    players: players.all,
    settings: settings.all,
    decks: decks.all,
    saves: saves.all.filter((save) => !save.result),
    results,
    seen: seen.map((key) => key.slice(SEEN.length)).filter((deal) => is(FORMATS.seen, deal)),
    photos: photos.filter(({ id }) => shown.has(id) || !binned.has(id)),
    aside: await collectAside(),
    wordDecks: wordDecks.all,
    sheets: sheets.all,
  };
}
