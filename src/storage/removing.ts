import { is } from 'valibot';
import {
  bin,
  type Binned,
  binning,
  type Label,
  readRemoved,
  type Removed,
  stuckDeletions,
  unusedPhotos,
} from './bin.ts';
import { type Deck, type Result, type Save, saveFormat } from './formats.ts';
import { allRows } from './history.ts';
import { SEEN } from './index-keys.ts';
import { PHOTO, readPhotos } from './photos.ts';
import { readKeys, under } from './reading.ts';
import { forgettingSummaries, replacing, resultChanges } from './results.ts';
import { type Sheet, sheets } from './sheets.ts';
import type { Unstamped } from './shelf.ts';
import { decks, players, saves } from './shelves.ts';
import { photosIn, type WordDeck, wordDecks } from './word-decks.ts';
import { type Change, trouble } from './writing.ts';

/** Each removal goes to the bin in the same transaction. None leaves a stamp, so what comes back is as it was. */

async function toBin(label: Label, removed: Removed, store: (changes: Change[]) => Promise<void>): Promise<Binned> {
  const { item, changes } = binning(label, removed);
  await store(changes);
  await bin.load();
  return item;
}

async function takeOff(
  shelf: { prefix: string; remove(name: string, others: Change[]): Promise<void> },
  id: string,
  label: Label,
  removed: Removed,
  others: Change[] = [],
): Promise<Binned> {
  const item = await toBin(label, removed, (changes) => shelf.remove(id, [...others, ...changes]));
  if (trouble.peek()) stuckDeletions.set(item.id, [[shelf.prefix + id], ...others]);
  return item;
}

export function savesOf(player: string): Save[] {
  return saves.all.filter((save) => save.players.includes(player));
}

/** Takes the player's rows and games in progress too. Those who played with them keep their own rows. */
export async function removePlayer(id: string): Promise<Binned | undefined> {
  await bin.ready();
  const [rows, seen, summaries, earlier] = await Promise.all([
    allRows(id),
    readKeys(under(`${SEEN}${id}/`)),
    forgettingSummaries(),
    readRemoved(bin.all),
  ]);
  const player = players.get(id);
  if (!player) return undefined;
  const seating = (result: Result, isTheirs: boolean): Result => ({
    ...result,
    players: result.players.map((other) => ((other === id) === isTheirs ? other : null)),
  });
  // A game with somebody who is in the bin already comes back with whichever of the two is last.
  const shared = earlier
    .flatMap((removed) => removed.saves ?? [])
    .filter((save) => is(saveFormat, save) && (save as Save).players.includes(id));
  const removed = {
    players: [player],
    results: rows.map(({ result }) => seating(result, true)),
    saves: [...savesOf(id), ...shared],
    seen: seen.map((key) => key.slice(SEEN.length)),
  };
  const { name, picture, colour } = player;
  const item = await takeOff(players, id, { kind: 'player', name, picture, colour, photos: [] }, removed, [
    ...rows.flatMap(({ result }) => replacing(result, seating(result, false))),
    ...[...seen, ...savesOf(id).map((save) => saves.keyOf(save))].map((key): Change => [key]),
    ...summaries,
  ]);
  await saves.load();
  resultChanges.value++;
  return item;
}

/** Format 1's merge could leave a photo in no deck, where nobody can delete it. Those go with the next deck. */
async function withStrays(photos: readonly string[], deckKey: string): Promise<string[]> {
  const all = (await readKeys(under(PHOTO))).map((key) => key.slice(PHOTO.length));
  return [...new Set([...photos, ...(await unusedPhotos(all, deckKey))])];
}

export async function removeDeck(deck: Unstamped<Deck>): Promise<Binned> {
  const photos = await withStrays(deck.photos, decks.keyOf(deck));
  return takeOff(decks, deck.id, { kind: 'deck', name: deck.name, photos }, { decks: storedOn(decks, deck.id) });
}

export async function removeWordDeck(deck: Unstamped<WordDeck>): Promise<Binned> {
  const photos = await withStrays(photosIn(deck.entries), wordDecks.keyOf(deck));
  const removed = { wordDecks: storedOn(wordDecks, deck.id) };
  return takeOff(wordDecks, deck.id, { kind: 'wordDeck', name: deck.name, photos }, removed);
}

export function removeSheet({ id, name }: Unstamped<Sheet>): Promise<Binned> {
  return takeOff(sheets, id, { kind: 'sheet', name, photos: [] }, { sheets: storedOn(sheets, id) });
}

export async function removePhoto(shown: Unstamped<Deck>, id: string): Promise<Binned> {
  const [photo] = await readPhotos([id]);
  const deck = decks.get(shown.id) ?? shown;
  return toBin(
    { kind: 'photo', name: (photo ?? deck).name, photos: [id] },
    { decks: storedOn(decks, deck.id) },
    (changes) => decks.put({ ...deck, photos: deck.photos.filter((other) => other !== id) }, changes),
  );
}

function storedOn(shelf: { all: { id: string }[] }, id: string): unknown[] {
  return shelf.all.filter((item) => item.id === id);
}
