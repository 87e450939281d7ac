import { dotsFace } from '../decks/dots.ts';
import { type Entry, type EntryDeck, PHOTO, photoIdOf, picturesOf, type Side } from '../decks/entry.ts';
import { shuffled } from '../games/random.ts';
import { type BuiltInDeck, DECKS, type PictureName } from '../pictures/decks.ts';
import { builtInFace } from '../pictures/faces.ts';
import { type Face, isPhoto } from '../pictures/pictures.ts';
import type { Play } from '../storage/formats.ts';
import { readPhotos } from '../storage/photos.ts';
import { setting } from '../storage/settings.ts';
import { decks, players } from '../storage/shelves.ts';

/** What a game keeps of the deck that it was dealt from. */
export type Cards = Pick<Play, 'faces' | 'entries' | 'deck'>;

const BUILT_IN: readonly string[] = Object.values(DECKS).flat();

const builtInDeck = (id: string): readonly string[] =>
  DECKS[Object.hasOwn(DECKS, id) ? (id as BuiltInDeck) : 'animals'];

/** The faces of a deal, by the names that saves store. A deck of too few photos is filled up from a built-in one. */
export function dealFaces(deckId: string, count: number, deal: string): string[] {
  const own = decks.get(deckId);
  const seed = `faces/${deal}`;
  const photos = shuffled(own?.photos ?? [], seed).map((id) => PHOTO + id);
  const faces = [...photos, ...shuffled(builtInDeck(own?.filler ?? deckId), seed)].slice(0, count);
  // Groups differ in size, and the photos must not always be the small ones.
  return own ? shuffled(faces, seed) : faces;
}

const isPictureDeck = (id: string): boolean => Object.hasOwn(DECKS, id) || !!decks.get(id);

async function loadEntryDeck(id: string): Promise<EntryDeck | undefined> {
  return isPictureDeck(id) ? undefined : (await import('../decks/load.ts')).loadDeck(id);
}

/** A deck that is gone, or too small for this table, gives way to the animals. */
export async function dealCards(deckId: string, count: number, deal: string): Promise<Cards> {
  const deck = count ? await loadEntryDeck(deckId) : undefined;
  const entries = deck && (await import('../decks/dealing.ts')).dealEntries(deck, count, deal);
  if (deck && entries?.length === count) return { faces: [], entries, deck: { id: deck.id, name: deck.name } };
  return { faces: dealFaces(deckId, count, deal) };
}

/** How many groups the deck can fill. A picture deck fills any table. */
export async function mostGroups(deckId: string): Promise<number> {
  const deck = await loadEntryDeck(deckId);
  return deck ? (await import('../decks/dealing.ts')).countGroups(deck) : Infinity;
}

/** The name, with a number after it if it would sound like one of the others. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map((other) => other.toLowerCase()));
  let distinct = name;
  for (let number = 2; taken.has(distinct.toLowerCase()); number++) distinct = `${name} ${number}`;
  return distinct;
}

/** A photo that is gone, or a name that is unknown, gets a picture that the deal lacks. */
async function loadPictures(names: readonly string[]): Promise<Face[]> {
  const stored = await readPhotos(names.flatMap((name) => photoIdOf(name) ?? []));
  const photos = new Map(stored.flatMap((one) => (one ? [[PHOTO + one.id, { name: one.name, url: one.image }]] : [])));
  const spare = BUILT_IN.filter((name) => !names.includes(name));
  const builtIn = (name: string): Face =>
    builtInFace((BUILT_IN.includes(name) ? name : (spare.shift() ?? 'frog')) as PictureName);
  const faces = names.map((name): Face => photos.get(name) ?? dotsFace(name) ?? builtIn(name));
  // To a screen reader, two faces of one name would be twins.
  const taken = faces.filter((face) => !isPhoto(face)).map(({ name }) => name);
  for (const face of faces.filter(isPhoto)) taken.push((face.name = distinctName(face.name, taken)));
  return faces;
}

export function faceOfEntry({ sides }: Entry, pictures?: ReadonlyMap<string, Face>): Face {
  function faceOf(side: Side): Face {
    if ('text' in side) return { name: side.text, lang: side.lang };
    const picture = pictures!.get(side.picture)!;
    const isStandIn = !!photoIdOf(side.picture) && !isPhoto(picture);
    return side.name && !isStandIn ? { url: picture.url, name: side.name, lang: side.lang } : picture;
  }
  return { ...faceOf(sides[0]), side: 0, twin: { ...faceOf(sides[1]), side: 1 } };
}

/** The faces alone, with no names shown or spoken. */
export async function loadPlainFaces({ faces, entries }: Pick<Cards, 'faces' | 'entries'>): Promise<Face[]> {
  if (!entries) return loadPictures(faces);
  const names = picturesOf(entries);
  const pictures = new Map((await loadPictures(names)).map((face, place) => [names[place]!, face]));
  return entries.map((entry) => faceOfEntry(entry, pictures));
}

/** A game with a picture deck stores no deck, but its faces tell. */
export function deckIdOf({ faces, deck }: Cards): string {
  const ofPhotos = decks.all.find(({ photos }) => photos.some((id) => faces.includes(PHOTO + id)));
  return (deck ?? ofPhotos)?.id ?? Object.keys(DECKS).find((id) => builtInDeck(id).includes(faces[0]!)) ?? 'animals';
}

/** One face for each group. An imported result may name fewer faces than its `groups`. */
export async function loadFaces(play: Cards & Partial<Pick<Play, 'players'>>, groups = 0): Promise<Face[]> {
  const missing = Array<string>(Math.max(0, groups - play.faces.length)).fill('');
  const faces = await loadPlainFaces({ ...play, faces: [...play.faces, ...missing] });
  const chosen = setting('names')[deckIdOf(play)];
  const isGentle = !!play.players?.some((id) => players.get(id)?.saysNames);
  const naming = { showsName: isGentle || chosen?.shown, speaks: isGentle || chosen?.spoken };
  return faces.map((face) => ({ ...face, ...naming, twin: face.twin && { ...face.twin, ...naming } }));
}
