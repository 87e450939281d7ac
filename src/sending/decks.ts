import { cardsOf } from '../decks/cards.ts';
import type { Deck } from '../decks/deck.ts';
import { isReadyMade } from '../decks/entry.ts';
import { deckOfRecords, type DeckRecords, inOrder } from '../decks/own.ts';
import { isBuiltIn, readDeckRecords, resolveDeck } from '../decks/resolve.ts';
import type { StoredEntry } from '../storage/deck-formats.ts';
import type { Cards, Entry } from '../storage/formats.ts';
import { isSame } from '../storage/json.ts';
import { KINDS } from '../storage/kinds.ts';
import { dataUrlOf, mediaFromDataUrl } from '../storage/media-bytes.ts';
import { type Media, readMedia } from '../storage/media.ts';
import { readEntries, under } from '../storage/reading.ts';
import { REMOVED } from '../storage/records.ts';
import { mediaOfSide } from '../storage/sides.ts';
import { VERSION } from '../storage/version.ts';
import { withoutPhotos } from './challenge.ts';
import type { DeckEnvelope } from './envelope.ts';
import { countFaces, dealLesson } from './lessons.ts';
import { recordsOfFormat2 } from './old-deck.ts';
import { type Dealt, packEntries, packGame, unpackEntries, unpackGame } from './packing.ts';
import { Refusal } from './refusal.ts';

/** A deck into its envelope, and out again. */

/** All that travels of an own deck: its records with their stamps, and what its sides show. */
export interface SentRecords extends DeckRecords {
  /** When each entry that it no longer has was removed, by id. */
  removed: Record<string, number>;
  media: Media[];
}

export interface SentDeck {
  /** The deck as the sender has it. */
  deck: Deck;
  /** Absent for a deck that every device has. */
  own?: SentRecords;
  lesson?: { dealt: Dealt; cards: Required<Cards> };
}

const isEverywhere = (id: string): boolean => isReadyMade(id) || isBuiltIn(id);

const shownMedia = (entries: readonly StoredEntry[]): string[] => [
  ...new Set(entries.flatMap(({ first, second }) => [first, second].flatMap(mediaOfSide))),
];

export async function readRemovedEntries(deck: string): Promise<Record<string, number>> {
  const prefix = `${REMOVED}${KINDS.entries.prefix}${deck}/`;
  return Object.fromEntries(
    (await readEntries(under(prefix))).map(([key, at]) => [key.slice(prefix.length), Number(at)]),
  );
}

/** Without the pictures that photos were cut from, which may show more than the sender chose to. */
async function packRecords({ deck, entries: all }: DeckRecords): Promise<Partial<DeckEnvelope>> {
  const { version, id, changedAt, ...fields } = deck;
  const entries = inOrder(all);
  const stamps = entries.filter((entry) => entry.changedAt).map((one) => [one.id, [one.changedAt, one.edits ?? {}]]);
  const gaps = entries.map(({ place }, row) => place - (entries[row - 1]?.place ?? -1) - 1);
  const removed = await readRemovedEntries(id);
  const media = (await readMedia(shownMedia(entries))).filter((one) => !!one);
  return {
    ...fields,
    at: changedAt,
    ...packEntries(entries.map(({ id, first, second = first, note }) => ({ id, sides: [first, second], note }))),
    ...(stamps.length && { stamps: Object.fromEntries(stamps) }),
    ...(gaps.some(Boolean) && { gaps }),
    ...(Object.keys(removed).length && { removed }),
    ...(media.length && { media: await Promise.all(media.map(dataUrlOf)) }),
  };
}

/** A lesson's cards travel only if the deck no longer deals them. Photos that it no longer shows stay behind. */
async function packLesson(
  deck: Deck,
  { dealt, cards }: NonNullable<SentDeck['lesson']>,
): Promise<Partial<DeckEnvelope>> {
  if (isSame(cards, await dealLesson(deck, dealt))) return { game: packGame(dealt) };
  const current = new Set(deck.entries.map(({ id }) => id));
  const entries = cards.entries.map((entry) =>
    deck.isPictures || current.has(entry.id) ? entry : withoutPhotos(entry),
  );
  return { game: packGame(dealt), cards: packEntries(entries) };
}

export async function packDeck(deck: Deck, lesson?: SentDeck['lesson']): Promise<DeckEnvelope> {
  const records = await readDeckRecords(deck.id);
  return {
    kind: 'deck',
    id: deck.id,
    ...(records && (await packRecords(records))),
    ...(lesson && (await packLesson(deck, lesson))),
  };
}

function unpackRecords(envelope: DeckEnvelope & { name: string }): SentRecords {
  const { id, name, at, edits, keepsCase, needsEveryPart, filler, isSwapped, firstLanguage, secondLanguage } = envelope;
  const { stamps = {}, gaps = [], removed = {} } = envelope;
  const fields = { id, name, keepsCase, needsEveryPart, filler, isSwapped, firstLanguage, secondLanguage };
  let place = -1;
  function recordOf({ id: entry, sides: [first, second], note }: Entry, row: number): StoredEntry {
    const [changedAt, edits] = Object.hasOwn(stamps, entry) ? stamps[entry]! : [0];
    place = Math.max(place + 1 + (gaps[row] ?? 0), 0);
    return { version: VERSION, changedAt, edits, deck: id, id: entry, place, first, ...(!filler && { second }), note };
  }
  const entries = unpackEntries(envelope)?.map(recordOf);
  if (!entries) throw new Refusal('altered');
  const media = envelope.media?.map(mediaFromDataUrl) ?? [];
  return { deck: { version: VERSION, changedAt: at!, edits, ...fields }, entries, removed, media };
}

function ownIn({ name, ...envelope }: DeckEnvelope): SentRecords | undefined {
  if (!name) return undefined;
  try {
    const own = (envelope.at === undefined ? recordsOfFormat2 : unpackRecords)({ ...envelope, name });
    const shown = new Set(shownMedia(own.entries));
    if (!isEverywhere(envelope.id) && own.media.every(({ id }) => shown.has(id))) return own;
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
  }
  throw new Refusal('altered');
}

export async function unpackDeck(envelope: DeckEnvelope): Promise<SentDeck> {
  const own = ownIn(envelope);
  const deck = own ? deckOfRecords(own) : isEverywhere(envelope.id) && (await resolveDeck(envelope.id));
  if (!deck) throw new Refusal('newer');
  if (!envelope.game) return { deck, own };

  const dealt = unpackGame(envelope.game);
  const entries = envelope.cards && unpackEntries(envelope.cards);
  if (entries && entries.length !== (await countFaces(dealt))) throw new Refusal('altered');
  const cards = entries ? cardsOf(deck, entries) : await dealLesson(deck, dealt);
  return { deck, own, lesson: cards && { dealt, cards } };
}
