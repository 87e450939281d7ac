import { type Cards, deckIdOf } from './cards.ts';
import { distinctName } from './distinct-name.ts';
import { dotsFace } from './dots.ts';
import { PHOTO, photoIdOf, picturesOf } from './entry.ts';
import { DECKS, type PictureName } from '../pictures/decks.ts';
import { builtInFace } from '../pictures/faces.ts';
import { type Face, isPhoto } from '../pictures/pictures.ts';
import type { Entry, Play, Side } from '../storage/formats.ts';
import { readPhotos } from '../storage/photos.ts';
import { setting } from '../storage/settings.ts';
import { players } from '../storage/shelves.ts';

const BUILT_IN: readonly string[] = Object.values(DECKS).flat();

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

/** One face for each group. An imported result may name fewer faces than its `groups`. */
export async function loadFaces(play: Cards & Partial<Pick<Play, 'players'>>, groups = 0): Promise<Face[]> {
  const missing = Array<string>(Math.max(0, groups - play.faces.length)).fill('');
  const faces = await loadPlainFaces({ ...play, faces: [...play.faces, ...missing] });
  const chosen = setting('names')[deckIdOf(play)];
  const isGentle = !!play.players?.some((id) => players.get(id)?.saysNames);
  const naming = { showsName: isGentle || chosen?.shown, speaks: isGentle || chosen?.spoken };
  return faces.map((face) => ({ ...face, ...naming, twin: face.twin && { ...face.twin, ...naming } }));
}
