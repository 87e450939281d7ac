import { wordsOf } from '../storage/sides.ts';
import { removeEntry, saveEntries } from './commands.ts';
import { picturePair } from './deck.ts';
import { newPhoto, pictureOf, withOriginals } from './photos.ts';
import { resolveDeck } from './resolve.ts';

export const entriesOf = (...pairs) =>
  pairs.map((pair, index) => ({ id: String(index), sides: pair.split('/').map((text) => ({ text })) }));

export const textsOf = (entries) =>
  entries.map(({ sides }) => sides.map((side) => side.text ?? side.picture).join('/'));

/** Bytes that differ from name to name. Nothing here draws them. */
export const jpegOf = (name: string): string => `data:image/jpeg;base64,${Buffer.from(name).toString('base64')}`;
export const photoOf = (name: string) => newPhoto({ image: jpegOf(name), whole: jpegOf(`whole ${name}`) });

export const deckOf = async (id: string) => (await resolveDeck(id))!;
export const textsIn = async (id: string) =>
  (await deckOf(id)).entries.map(({ sides }) => sides.map(wordsOf).join('/'));

export async function addWords(id: string, entries): Promise<void> {
  await saveEntries((await resolveDeck(id)) ?? { id, name: id, entries: [] }, entries);
}

/** To a deck of photos, under the entry id `name`. */
export async function addPhoto(id: string, name: string) {
  const deck = (await resolveDeck(id)) ?? { id, name: id, entries: [], isPictures: true, filler: 'animals' };
  const photo = photoOf(name);
  await saveEntries(
    deck,
    [withOriginals(picturePair(name, { picture: pictureOf(photo), name }), [photo])],
    photo.media,
  );
  return photo;
}

/** As the deck shows its sides. `to` is a text, or a photo that is then called `name`. */
export async function editSide(id: string, entryId: string, side: number, to, name?: string): Promise<void> {
  const deck = await deckOf(id);
  const entry = deck.entries.find((one) => one.id === entryId)!;
  const { lang } = entry.sides[side]!;
  const shown = {
    ...(to.media ? { picture: pictureOf(to), ...(name && { name }) } : { text: to }),
    ...(lang && { lang }),
  };
  const sides = deck.isPictures ? [shown, shown] : entry.sides.with(side, shown);
  await saveEntries(deck, [withOriginals({ ...entry, sides }, to.media ? [to] : [])], to.media);
}

export async function dropEntry(id: string, entryId: string): Promise<void> {
  const deck = await deckOf(id);
  await removeEntry(
    deck,
    deck.entries.find((one) => one.id === entryId)!,
  );
}
