import { t } from '@lingui/core/macro';
import { range } from '../games/lists.ts';
import { DECKS, type PictureName } from '../pictures/decks.ts';
import { builtInFace } from '../pictures/faces.ts';
import { type Face, isPhoto } from '../pictures/pictures.ts';
import type { Cards, Entry, Play, Side } from '../storage/formats.ts';
import { loadMediaUrls } from '../storage/media.ts';
import { setting } from '../storage/settings.ts';
import { players } from '../storage/shelves.ts';
import { PHOTO, photoOf, wordsOf } from '../storage/sides.ts';
import { type Deck, picturePair } from './deck.ts';
import { distinctName } from './distinct-name.ts';
import { dotsFace } from './dots.ts';
import { isStandInName } from './unnamed.ts';

const BUILT_IN: readonly string[] = Object.values(DECKS).flat();

type Pictured = Extract<Side, { picture: string }>;

/** One for each side. A photo that is gone, or a name that is unknown, gets a picture that the others lack. */
async function loadPictures(sides: readonly Pictured[]): Promise<Face[]> {
  const urls = await loadMediaUrls(sides.flatMap((side) => photoOf(side) ?? []));
  const spare = BUILT_IN.filter((name) => !sides.some(({ picture }) => picture === name));
  const builtIn = (name: string): Face =>
    builtInFace((BUILT_IN.includes(name) ? name : (spare.shift() ?? 'frog')) as PictureName);
  const faces = sides.map((side): Face => {
    const url = urls.get(photoOf(side) ?? '');
    return url ? { name: side.name ?? t`Photo`, url } : (dotsFace(side.picture) ?? builtIn(side.picture));
  });

  // To a screen reader, two faces of one name would be twins.
  const taken = new Set(faces.flatMap((face) => (isPhoto(face) ? [] : face.name.toLowerCase())));
  for (const face of faces.filter(isPhoto)) {
    if (taken.has(face.name.toLowerCase())) face.name = distinctName(face.name, [...taken]);
    taken.add(face.name.toLowerCase());
  }
  return faces;
}

/** What a side says, or what its picture is called, with nothing loaded. */
export function sideName(side: Side): string {
  if ('text' in side || side.name) return wordsOf(side);
  const isBuiltIn = BUILT_IN.includes(side.picture);
  return (isBuiltIn ? builtInFace(side.picture as PictureName) : dotsFace(side.picture))?.name ?? t`Photo`;
}

function withSound(face: Face, { sound }: Side): Face {
  if (!sound) return face;
  return face.url || face.name ? { ...face, sound } : { name: t`Sound`, sound, listening: {} };
}

export function faceOfEntry({ sides }: Entry, pictures?: ReadonlyMap<string, Face>): Face {
  function faceOf(side: Side): Face {
    if ('text' in side) return { name: side.text, lang: side.lang };
    const picture = pictures!.get(side.picture)!;
    const isStandIn = side.picture.startsWith(PHOTO) && !isPhoto(picture);
    return side.name && !isStandIn ? { url: picture.url, name: side.name, lang: side.lang } : picture;
  }
  const [first, second] = sides.map((side) => withSound(faceOf(side), side));
  return { ...first!, side: 0, twin: { ...second!, side: 1 } };
}

/** The faces alone, with no names shown or spoken. */
export async function loadPlainFaces({ entries, isPictures }: Pick<Deck, 'entries' | 'isPictures'>): Promise<Face[]> {
  const pictured = (sides: Side[]): Pictured[] => sides.filter((side) => 'picture' in side);
  const firsts = pictured(entries.map(({ sides }) => sides[0]));
  if (isPictures && firsts.length === entries.length)
    return (await loadPictures(firsts)).map((face, place) => withSound(face, firsts[place]!));
  const sides = [
    ...new Map(pictured(entries.flatMap((entry) => entry.sides)).map((side) => [side.picture, side])).values(),
  ];
  const pictures = new Map((await loadPictures(sides)).map((face, place) => [sides[place]!.picture, face]));
  return entries.map((entry) => faceOfEntry(entry, pictures));
}

export const loadCardFaces = ({ deck, entries = [] }: Cards): Promise<Face[]> =>
  loadPlainFaces({ entries, isPictures: !deck || deck.isPictures });

/** One face for each group. An imported result may name fewer than its `groups`. */
export async function loadFaces(play: Cards & Partial<Pick<Play, 'players'>>, groups = 0): Promise<Face[]> {
  const { deck, entries = [] } = play;
  const missing = range(Math.max(0, groups - entries.length)).map(() => picturePair('', { picture: '' }));
  const faces = await loadCardFaces({ deck, entries: [...entries, ...missing] });
  const chosen = setting('names')[deck?.id ?? ''];
  const isGentle = !!play.players?.some((id) => players.get(id)?.saysNames);
  const naming = { showsName: isGentle || chosen?.shown, speaks: isGentle || chosen?.spoken };
  const named = (face: Face): Face =>
    isPhoto(face) && isStandInName(face.name) ? { ...face, isUnnamed: true } : { ...face, ...naming };
  return faces.map((face) => ({ ...named(face), twin: face.twin && named(face.twin) }));
}
