import { setAside } from '../storage/aside.ts';
import { bin, type Binned, readRemoved, unbinning } from '../storage/bin.ts';
import { readPhotos } from '../storage/photos.ts';
import { decks, players } from '../storage/shelves.ts';
import { photosIn, putWordDeck, wordDecks } from '../storage/word-decks.ts';
import { checkLists } from './checking.ts';
import type { Contents } from './format.ts';
import { importBackup } from './import.ts';

/** A photo went to the bin with its deck as it then was. Of that, only the photo and what is still here come back. */
function onlyPhoto(photo: string, contents: Contents): Contents {
  return {
    ...contents,
    decks: contents.decks.map((deck) => {
      const wanted = [photo, ...(decks.get(deck.id)?.photos ?? [])];
      return { ...deck, photos: deck.photos.filter((id) => wanted.includes(id)) };
    }),
    wordDecks: contents.wordDecks.map((deck) => {
      const here = new Map(wordDecks.get(deck.id)?.entries.map((entry) => [entry.id, entry]));
      return {
        ...deck,
        entries: deck.entries.flatMap(
          (entry) => here.get(entry.id) ?? (photosIn([entry]).includes(photo) ? entry : []),
        ),
      };
    }),
  };
}

/** An entry whose photo was taken off it is still here, and has been kept as it is. */
async function backOnItsSides(photo: string, contents: Contents): Promise<void> {
  for (const { id, entries } of contents.wordDecks) {
    const shown = new Map(entries.map((entry) => [entry.id, entry.sides]));
    const deck = wordDecks.get(id)!;
    const restored = deck.entries.map((entry) => {
      const sides = entry.sides.map((side, index) => {
        const old = shown.get(entry.id)?.[index];
        return old && 'picture' in old && old.picture === `photo:${photo}` ? old : side;
      });
      return { ...entry, sides: sides as typeof entry.sides };
    });
    await putWordDeck({ ...deck, entries: restored });
  }
}

/** A photo cannot come back into a deck that is in the bin itself, so that deck comes back first. */
async function bringBackDeckOf({ decks: photoDecks, wordDecks: words }: Contents): Promise<void> {
  const [deck] = [...photoDecks, ...words];
  const binned = bin.all.filter(({ kind }) => kind === 'deck' || kind === 'wordDeck');
  const index = (await readRemoved(binned)).findIndex((removed) =>
    (removed.decks ?? removed.wordDecks)?.some((other) => Object(other).id === deck?.id),
  );
  if (binned[index]) await bringBack(binned[index]);
}

/** What is in the bin is merged as a backup would be, in one transaction. Throws a `Refusal` if that fails. */
export async function bringBack(item: Binned): Promise<void> {
  const [[removed], photos] = await Promise.all([
    readRemoved([item]),
    readPhotos(item.photos),
    wordDecks.ready(),
    bin.ready(),
  ]);
  const { contents, faults } = await checkLists({ ...removed, photos: photos.filter(Boolean) });
  if (faults.length) await setAside(bin.keyOf(item), removed);
  const known = [null, ...[...players.all, ...contents.players].flatMap(({ id, aliases }) => [id, ...aliases])];
  contents.saves = contents.saves.filter((save) => save.players.every((id) => known.includes(id)));
  const photo = item.kind === 'photo' ? item.photos[0] : undefined;
  if (photo) await bringBackDeckOf(contents);
  await importBackup(photo ? onlyPhoto(photo, contents) : contents, { others: unbinning(item) });
  if (photo) await backOnItsSides(photo, contents);
  await bin.load();
}
