import * as v from 'valibot';
import { DECKS } from '../../pictures/decks.ts';
import { charactersOf } from '../characters.ts';
import type { StoredEntry } from '../deck-formats.ts';
import { LONGEST_TEXT } from '../fields.ts';
import type { Cards, Entry, Side } from '../formats.ts';
import type { List } from '../kinds.ts';
import { mediaFromDataUrl } from '../media-bytes.ts';
import type { Media } from '../media.ts';
import { PHOTO, photoOf } from '../sides.ts';
import { BORROWED_NAME, REST, type Stamps, timesOf } from '../stamps.ts';
import { VERSION } from '../version.ts';
import type { FormerPhoto } from './former-photos.ts';
import {
  type OldCards,
  oldPhotoDeckFormat,
  oldPhotoFormat,
  oldPlayFormat,
  oldSheetFormat,
  oldWordDeckFormat,
  withTimesInRange,
} from './old-formats.ts';

/** How records of formats 1 and 2 become today's, from the database, a backup or a link. Each throws at damage. */

type Plain = Record<string, unknown>;
export type Upgraded = [list: List, record: object];

/** By their old ids. */
export type FormerPhotos = Map<string, FormerPhoto>;

/** Format 1 took in names far longer than a screen has room for. */
const withinLimit = (name: string): string => charactersOf(name).slice(0, LONGEST_TEXT).join('');

export function upgradePhoto(record: unknown): { former: FormerPhoto; media: Media[] } {
  const { image, whole, frame, name, ...rest } = v.parse(oldPhotoFormat, withTimesInRange(Object(record)));
  const [cut, uncut] = [mediaFromDataUrl(image), whole && mediaFromDataUrl(whole)];
  const original = uncut ? { whole: uncut.id, frame } : undefined;
  return {
    former: { version: VERSION, ...rest, name: withinLimit(name), image: cut.id, original, isUnplaced: true },
    media: uncut ? [cut, uncut] : [cut],
  };
}

/** A side that had no name showed its photo's. A photo that is gone keeps its old id, which no media have. */
function upgradeSide(side: Side, photos: FormerPhotos): Side {
  const photo = photos.get(photoOf(side) ?? '');
  return photo && 'picture' in side ? { ...side, picture: PHOTO + photo.image, name: side.name ?? photo.name } : side;
}

function originalsOf(sides: readonly Side[], photos: FormerPhotos): Pick<StoredEntry, 'originals'> {
  const found = sides.flatMap((side) => {
    const photo = photos.get(photoOf(side) ?? '');
    return photo?.original ? [[photo.image, photo.original] as const] : [];
  });
  return found.length ? { originals: Object.fromEntries(found) } : {};
}

function deckOfFaces(faces: readonly string[], photos: FormerPhotos): NonNullable<Cards['deck']> {
  const own = faces.map((face) => photos.get(face.slice(PHOTO.length))?.deck).find(Boolean);
  const builtIn = Object.entries(DECKS).find(([, names]) => names.some((name) => faces.includes(name)));
  const id = builtIn?.[0] ?? 'animals';
  return { ...(own ?? { id, name: id }), isPictures: true };
}

export function upgradeCards({ faces, entries, deck }: OldCards, photos: FormerPhotos): Cards {
  const upgraded = ({ id, sides }: Entry): Entry => ({
    id,
    sides: [upgradeSide(sides[0], photos), upgradeSide(sides[1], photos)],
  });
  if (entries || !faces.length) return { ...(deck && { deck }), ...(entries && { entries: entries.map(upgraded) }) };
  const pairs = faces.map((picture, group) => {
    const id = picture.replace(PHOTO, '');
    return upgraded({ id: /^[\w-]{1,64}$/.test(id) ? id : String(group), sides: [{ picture }, { picture }] });
  });
  return { deck: deck ? { ...deck, isPictures: true } : deckOfFaces(faces, photos), entries: pairs };
}

const UNEDITED: Stamps = { changedAt: 0 };

/** Receiving a deck stamped all of it. Unless somebody has edited it since, those stamps are nobody's edits. */
function isAsReceived(deck: Stamps & { received?: string }): boolean {
  return !!deck.received && deck.changedAt - timesOf(deck, 'received').at(-1)! < 1000;
}

function stampsOfDeck(deck: Stamps & { received?: string }): Stamps {
  if (isAsReceived(deck)) return UNEDITED;
  const own = Object.entries(deck.edits ?? {}).filter(([part]) => !/^(entry\/|received$)/.test(part));
  // Its fields as they were received are no edits either.
  const edits = deck.edits && { ...Object.fromEntries(own), ...(deck.received && { [REST]: [0] }) };
  return { changedAt: deck.changedAt, ...(edits && { edits }) };
}

function stampsOfSides(parts: string[], times: number[] | undefined): Stamps {
  if (!times) return UNEDITED;
  return {
    changedAt: times.at(-1)!,
    edits: { [REST]: [0], ...Object.fromEntries(parts.map((part) => [part, times])) },
  };
}

function upgradeWordDeck(record: Plain, photos: FormerPhotos): Upgraded[] {
  const old = v.parse(oldWordDeckFormat, record);
  const { id: deck, name, keepsCase } = old;
  const entries = old.entries.map(({ id, sides }, place): Upgraded => {
    const stamps = stampsOfSides(['first', 'second'], isAsReceived(old) ? undefined : old.edits?.[`entry/${id}`]);
    const [first, second] = sides.map((side) => upgradeSide(side, photos));
    return ['entries', { version: VERSION, ...stamps, deck, id, place, first, second, ...originalsOf(sides, photos) }];
  });
  return [['decks', { version: VERSION, ...stampsOfDeck(old), id: deck, name, keepsCase }], ...entries];
}

/** An entry takes its photo's old id. From now on `photos` knows their deck, which old games did not store. */
function upgradePhotoDeck(record: Plain, photos: FormerPhotos): Upgraded[] {
  const old = v.parse(oldPhotoDeckFormat, record);
  const [{ id: deck, filler }, name] = [old, withinLimit(old.name)];
  const entries = [...new Set(old.photos)].map((id, place): Upgraded => {
    const [photo, side] = [photos.get(id), { picture: PHOTO + id }];
    if (photo) photos.set(id, { ...photo, deck: { id: deck, name } });
    const isEdited = photo && (!old.received || photo.changedAt - timesOf(old, 'received').at(-1)! >= 1000);
    const stamps = stampsOfSides(['first'], isEdited ? [photo.changedAt] : undefined);
    const first = upgradeSide(side, photos);
    return ['entries', { version: VERSION, ...stamps, deck, id, place, first, ...originalsOf([side], photos) }];
  });
  return [['decks', { version: VERSION, ...stampsOfDeck(old), id: deck, name, filler }], ...entries];
}

function upgradeSheet(record: Plain, photos: FormerPhotos): Upgraded[] {
  const { pupils, faces, entries, deck, ...sheet } = v.parse(oldSheetFormat, record);
  const handIns = pupils.map(({ otherCards, ...pupil }): Upgraded => [
    'handIns',
    { ...pupil, version: VERSION, ...UNEDITED, lesson: sheet.id, ...(otherCards && { cards: 'other' }) },
  ]);
  const cards = upgradeCards({ faces, entries, deck }, photos);
  // Nobody could name a sheet then.
  return [['lessons', { ...sheet, version: VERSION, edits: BORROWED_NAME, ...cards }], ...handIns];
}

function upgradePlay(record: Plain, photos: FormerPhotos): object {
  const { faces, entries, deck, ...play } = v.parse(oldPlayFormat, record);
  return { ...play, version: VERSION, ...upgradeCards({ faces, entries, deck }, photos) };
}

function upgradeResult(record: Plain, photos: FormerPhotos): object {
  const { open, seats } = Object(record.setup) as { open?: boolean; seats?: unknown[] };
  return { ...upgradePlay(record, photos), ...(open && seats?.length === 1 && !!record.deck && { wasGraded: true }) };
}

/** By the lists of an old backup, in the order in which they must be upgraded. Photos come before them all. */
const STEPS = {
  decks: upgradePhotoDeck,
  wordDecks: upgradeWordDeck,
  sheets: upgradeSheet,
  players: (player) => [
    ['players', { ...player, version: VERSION, name: withinLimit(v.parse(v.string(), player.name)) }],
  ],
  settings: (setting) => [['settings', { ...setting, version: VERSION }]],
  saves: (save, photos) => [['saves', upgradePlay(save, photos)]],
  results: (result, photos) => [['results', upgradeResult(result, photos)]],
} satisfies Record<string, (record: Plain, photos: FormerPhotos) => Upgraded[]>;

export type OldList = keyof typeof STEPS;
export const OLD_LISTS = Object.keys(STEPS) as OldList[];

/** Today's records for an old one, yet to be checked against their formats. */
export function upgradeRecord(list: OldList, record: unknown, photos: FormerPhotos): Upgraded[] {
  return STEPS[list](withTimesInRange(Object(record)), photos);
}

/** Format 1's merge could leave a photo in no deck, where nobody saw it. Such photos get a deck of their own. */
export function deckOfStrays(photos: FormerPhotos, named: ReadonlySet<string>): Upgraded[] {
  const strays = [...photos.values()].filter(({ isUnplaced, image }) => isUnplaced && !named.has(image));
  const deck = { changedAt: 0, id: 'found-photos', name: '📷', photos: strays.map(({ id }) => id), filler: 'animals' };
  return strays.length ? upgradePhotoDeck(deck, photos) : [];
}
