import { shuffled } from '../games/random.ts';
import { type BuiltInDeck, DECKS, type PictureName } from '../pictures/decks.ts';
import { builtInFace } from '../pictures/faces.ts';
import { type Face, isPhoto } from '../pictures/pictures.ts';
import { readPhotos } from '../storage/photos.ts';
import { decks } from '../storage/shelves.ts';

const PHOTO = 'photo:';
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

/** Faces that need no reading. A photo that is gone, or a name that is unknown, gets a picture that the deal lacks. */
function resolve(names: readonly string[], photos: ReadonlyMap<string, Face>): Face[] {
  const spare = BUILT_IN.filter((name) => !names.includes(name));
  return names.map(
    (name) => photos.get(name) ?? builtInFace((BUILT_IN.includes(name) ? name : spare.shift()) as PictureName),
  );
}

/** The name, with a number after it if it would sound like one of the others. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map((other) => other.toLowerCase()));
  let distinct = name;
  for (let number = 2; taken.has(distinct.toLowerCase()); number++) distinct = `${name} ${number}`;
  return distinct;
}

export function facesAtOnce(names: readonly string[]): Face[] | undefined {
  return names.some((name) => name.startsWith(PHOTO)) ? undefined : resolve(names, new Map());
}

export async function loadFaces(names: readonly string[]): Promise<Face[]> {
  const ids = names.filter((name) => name.startsWith(PHOTO)).map((name) => name.slice(PHOTO.length));
  const photos = (await readPhotos(ids)).filter((photo) => !!photo);
  const faces = resolve(names, new Map(photos.map(({ id, name, image }) => [PHOTO + id, { name, url: image }])));
  // To a screen reader, two faces of one name would be twins.
  const taken = faces.filter((face) => !isPhoto(face)).map(({ name }) => name);
  for (const face of faces.filter(isPhoto)) taken.push((face.name = distinctName(face.name, taken)));
  return faces;
}
