import * as v from 'valibot';
import { bin, binning } from './bin.ts';
import { flag, id, listOf, name, stored } from './fields.ts';
import { type Entry, entryFormat, type Photo } from './formats.ts';
import { isSame } from './json.ts';
import { readPhotos, storingPhoto } from './photos.ts';
import { byId, Shelf, type Unstamped } from './shelf.ts';
import { changedFields, stampsAfter } from './stamps.ts';

export const MOST_ENTRIES = 2000;

export const wordDeckFormat = stored({
  id,
  name,
  entries: v.pipe(
    // Two tablets may each have filled the deck, and a merge drops nothing.
    listOf(entryFormat, MOST_ENTRIES * 10),
    v.check((entries) => new Set(entries.map(byId)).size === entries.length),
  ),
  keepsCase: flag,
  /** A digest of the deck as it was last received, which tells whether it has been edited here. */
  received: v.optional(id),
});
export type WordDeck = v.InferOutput<typeof wordDeckFormat>;

export const entryPart = ({ id }: Entry): string => `entry/${id}`;

/** Wait for `ready()` first. Each entry has times of its own, so that two tablets can edit one deck. */
export const wordDecks = new Shelf<WordDeck>('words/', wordDeckFormat, byId, (deck, before) => {
  const earlier = new Map(before?.entries.map((entry) => [entry.id, entry]));
  const edited = deck.entries.filter((entry) => !isSame(earlier.get(entry.id) ?? entry, entry));
  return stampsAfter(before, [...changedFields<object>(before, deck), ...edited.map(entryPart)]);
});

/** The ids of the photos on these entries' sides. */
export function photosIn(entries: readonly Entry[]): string[] {
  const sides = entries.flatMap((entry) => entry.sides);
  return [...new Set(sides.flatMap((side) => ('picture' in side && side.picture.match(/^photo:(.+)/)?.[1]) || []))];
}

/** Stores the deck and its new photos in one transaction. A photo that it no longer shows goes to the bin. */
export async function putWordDeck(deck: Unstamped<WordDeck>, newPhotos: Unstamped<Photo>[] = []): Promise<void> {
  await wordDecks.ready();
  const before = wordDecks.get(deck.id);
  const shown = photosIn(deck.entries);
  const dropped = await readPhotos(photosIn(before?.entries ?? []).filter((photo) => !shown.includes(photo)));
  const binned = dropped.flatMap((photo) =>
    photo ? binning({ kind: 'photo', name: photo.name, photos: [photo.id] }, { wordDecks: [before] }).changes : [],
  );
  await wordDecks.put(deck, [...newPhotos.map((photo) => storingPhoto(photo)), ...binned]);
  if (binned.length) await bin.load();
}
