import { isReadyMade } from '../decks/entry.ts';
import { loadDeck } from '../decks/load.ts';
import { digest } from '../games/random.ts';
import { DECKS } from '../pictures/decks.ts';
import type { Entry, Photo } from '../storage/formats.ts';
import { readPhotos, storingPhoto } from '../storage/photos.ts';
import { removePhoto } from '../storage/removing.ts';
import { decks } from '../storage/shelves.ts';
import { photosIn, putWordDeck, wordDecks } from '../storage/word-decks.ts';
import type { DeckEnvelope } from './envelope.ts';
import { type Dealt, packEntries, packGame, unpackEntries } from './packing.ts';
import { Refusal } from './refusal.ts';

type SentPhoto = Pick<Photo, 'id' | 'name' | 'image'>;

/** All that travels of a word deck or a photo deck. Of a deck that every device has, only the id does. */
export interface SentDeck {
  id: string;
  own?: { name: string; photos: SentPhoto[]; entries?: Entry[]; keepsCase?: boolean; filler?: string };
}

const isEverywhere = (id: string): boolean => isReadyMade(id) || Object.hasOwn(DECKS, id);

/** Without the pictures that they were cut from, which may show more than the sender chose to. */
async function cutPhotos(ids: readonly string[]): Promise<SentPhoto[]> {
  return (await readPhotos(ids)).flatMap((photo) =>
    photo ? { id: photo.id, name: photo.name, image: photo.image } : [],
  );
}

export async function readDeck(id: string): Promise<SentDeck | undefined> {
  if (isEverywhere(id)) return { id };
  await wordDecks.ready();
  const [words, pictures] = [wordDecks.get(id), decks.get(id)];
  if (pictures) {
    const { name, filler, photos } = pictures;
    return { id, own: { name, filler, photos: await cutPhotos(photos) } };
  }
  if (!words) return undefined;
  const { name, entries, keepsCase } = words;
  return { id, own: { name, entries, keepsCase, photos: await cutPhotos(photosIn(entries)) } };
}

export function packDeck({ id, own }: SentDeck, game?: Dealt): DeckEnvelope {
  return {
    kind: 'deck',
    id,
    name: own?.name,
    ...(own?.entries && packEntries(own.entries)),
    keepsCase: own?.keepsCase || undefined,
    filler: own?.filler,
    photos: own?.photos.length ? own.photos : undefined,
    game: game && packGame(game),
  };
}

export async function unpackDeck(envelope: DeckEnvelope): Promise<SentDeck> {
  const { id, name, keepsCase, filler, photos = [] } = envelope;
  if (!name) {
    if (Object.hasOwn(DECKS, id) || (isReadyMade(id) && (await loadDeck(id)))) return { id };
    throw new Refusal('newer');
  }
  const entries = unpackEntries(envelope);
  const wanted = new Set(entries ? photosIn(entries) : photos.map((photo) => photo.id));
  const isEachWantedOnce = photos.every((photo) => wanted.delete(photo.id));
  if (isEverywhere(id) || !entries === !filler || !isEachWantedOnce) throw new Refusal('altered');
  return { id, own: { name, photos, ...(entries ? { entries, keepsCase } : { filler }) } };
}

const FIELDS = 'name entries id sides text picture lang keepsCase filler photos image'.split(' ');

/** The same for the same contents, in whatever order their fields were written. */
function digestOf({ own }: SentDeck): string {
  return digest(JSON.stringify({ ...own, keepsCase: !!own?.keepsCase }, FIELDS)).toString(36);
}

/** What adding a deck would do here. `edited`: it would replace changes that were made on this device. */
export type Novelty = 'new' | 'same' | 'update' | 'edited';

export async function noveltyOf(sent: SentDeck): Promise<Novelty> {
  const ours = await readDeck(sent.id);
  if (!ours) return 'new';
  if (digestOf(ours) === digestOf(sent)) return 'same';
  return (decks.get(sent.id) ?? wordDecks.get(sent.id))?.received === digestOf(ours) ? 'update' : 'edited';
}

/** The deck and its entries keep their ids, and with them everybody's progress. */
export async function addDeck(sent: SentDeck): Promise<void> {
  const { id, own } = sent;
  if (!own || (await noveltyOf(sent)) === 'same') return;
  const { name, entries, keepsCase, filler, photos } = own;
  const ids = photos.map((photo) => photo.id);
  const ours = await readPhotos(ids);
  const changed = photos.filter(({ name, image }, place) => ours[place]?.name !== name || ours[place].image !== image);
  const received = digestOf(sent);
  if (entries) return putWordDeck({ id, name, entries, ...(keepsCase && { keepsCase }), received }, changed);
  for (const photo of decks.get(id)?.photos ?? []) if (!ids.includes(photo)) await removePhoto(decks.get(id)!, photo);
  await decks.put({ id, name, filler: filler!, photos: ids, received }, changed.map(storingPhoto));
}
