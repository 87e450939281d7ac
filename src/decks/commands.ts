import type { Binned } from '../storage/bin.ts';
import { updating } from '../storage/binning.ts';
import { SIDE_PARTS, type StoredDeck, type StoredEntry } from '../storage/deck-formats.ts';
import type { Side } from '../storage/formats.ts';
import { isSame } from '../storage/json.ts';
import { KINDS } from '../storage/kinds.ts';
import { type Media, writeWithMedia } from '../storage/media.ts';
import { readKeys, under } from '../storage/reading.ts';
import { edited, putting, readRecords, removalKey, REMOVED } from '../storage/records.ts';
import { remove, removing } from '../storage/removing.ts';
import { decks } from '../storage/shelves.ts';
import { stampsAfter, type Unstamped } from '../storage/stamps.ts';
import { VERSION } from '../storage/version.ts';
import { type Change, write } from '../storage/writing.ts';
import { type Deck, type DeckEntry, idsOf } from './deck.ts';
import { readDeckRecords } from './resolve.ts';

/**
 * All that a person can do to an own deck. Each takes the deck as they saw it, which need not be stored yet, and
 * changes only what they changed, in the records as they are now.
 */

async function storedOrNew({
  id,
  name,
  keepsCase,
  filler,
}: Deck): Promise<[StoredDeck | undefined, Unstamped<StoredDeck>]> {
  const [stored] = await readRecords(KINDS.decks, [id]);
  return [stored, stored ?? { id, name, keepsCase, filler }];
}

/** Stores a deck that is new, and marks one that came with no stamps as edited. */
async function touching(deck: Deck): Promise<Change[]> {
  const [stored, fields] = await storedOrNew(deck);
  if (stored?.changedAt) return [];
  const after = stored ? { ...stored, ...stampsAfter(stored, ['entries']) } : edited<StoredDeck>(undefined, fields);
  return [...putting(KINDS.decks, after), [removalKey(KINDS.decks, after)]];
}

type Fields = Partial<Omit<Unstamped<StoredDeck>, 'id'>>;

/** At once, from the shelf, since a name is stored as it is typed. */
export function changeDeck({ id, name, keepsCase, filler }: Deck, part: Fields): Promise<void> {
  return decks.put({ ...(decks.get(id) ?? { id, name, keepsCase, filler }), ...part });
}

export const swapSides = (deck: Deck): Promise<void> => changeDeck(deck, { isSwapped: !decks.get(deck.id)?.isSwapped });

/** For the first or the second side as the deck shows them. With no `tag`, it has none. */
export function setLanguage(deck: Deck, side: number, tag = ''): Promise<void> {
  return changeDeck(deck, side === Number(!!deck.isSwapped) ? { firstLanguage: tag } : { secondLanguage: tag });
}

/** An entry's fields as they are stored. */
function partsOf(
  { isSwapped, isPictures }: Deck,
  { sides, note, listed }: DeckEntry,
): Pick<StoredEntry, 'first' | 'second' | 'note' | 'listed'> {
  const [first, second] = (isSwapped ? sides.toReversed() : sides) as [Side, Side];
  return { first, ...(!isPictures && { second }), ...(note && { note }), ...(listed && { listed }) };
}

function changesIn(deck: Deck, seen: DeckEntry | undefined, entry: DeckEntry): Partial<StoredEntry> {
  const [before, after] = [seen && partsOf(deck, seen), partsOf(deck, entry)];
  const changed = [...SIDE_PARTS, 'note' as const, ...(after.listed ? ['listed' as const] : [])].filter(
    (part) => !isSame(before?.[part], after[part]),
  );
  return Object.fromEntries(changed.map((part) => [part, after[part]]));
}

/**
 * Adds the entries that are new to the deck, and changes those whose ids it has. With `media`, it throws if they
 * cannot be stored, and then changes nothing.
 */
export async function saveEntries(
  deck: Deck,
  entries: readonly DeckEntry[],
  media: readonly Media[] = [],
  onProgress?: (share: number) => void,
): Promise<void> {
  const seen = new Map(deck.entries.map((entry) => [entry.id, entry]));
  const deckChanges = await touching(deck);
  const stored = new Map((await readDeckRecords(deck.id))?.entries.map((entry) => [entry.id, entry]));
  const removed = new Set(await readKeys(under(`${REMOVED}${KINDS.entries.prefix}${deck.id}/`)));
  const firstPlace = [...stored.values()].reduce((next, entry) => Math.max(next, entry.place + 1), 0);
  let place = firstPlace;

  const changes = entries.flatMap((entry): Change[] => {
    const copies = idsOf(seen.get(entry.id) ?? entry).flatMap((id) => stored.get(id) ?? []);
    const { id, originals } = entry;
    if (!copies.length) {
      const made = {
        version: VERSION,
        changedAt: 0,
        deck: deck.id,
        id,
        place: place++,
        ...partsOf(deck, entry),
      } as const;
      const after: StoredEntry = { ...made, ...(originals && { originals }) };
      if (!seen.has(id) && !removed.has(removalKey(KINDS.entries, after))) {
        // The first that joins a deck dates the addition, which a swap weighs against the deck's removal elsewhere.
        const isDated = !deckChanges.length && after.place === firstPlace;
        return putting(KINDS.entries, isDated ? { ...after, ...stampsAfter(after, ['added']) } : after);
      }
      // Another window has removed it meanwhile, or a newer copy of its list brings it again. This edit is the later.
      return [
        ...putting(KINDS.entries, { ...after, ...stampsAfter(after, SIDE_PARTS) }),
        [removalKey(KINDS.entries, after)],
      ];
    }
    const parts = changesIn(deck, seen.get(id), entry);
    return copies.flatMap((before) => {
      const both = originals && { originals: { ...before.originals, ...originals } };
      const after = edited(before, { ...before, ...parts, ...both });
      return isSame(before, after) ? [] : updating('entries', { before, after });
    });
  });
  const all = [...deckChanges, ...changes];
  await (media.length ? writeWithMedia(all, media, onProgress) : write(all));
}

export async function removeEntry(deck: Deck, entry: DeckEntry): Promise<void> {
  const names = idsOf(entry).map((id) => `${deck.id}/${id}`);
  const copies = (await readRecords(KINDS.entries, names)).filter((copy) => !!copy);
  const removals = await Promise.all(copies.map((copy) => removing('entries', copy)));
  if (copies.length) await write([...(await touching(deck)), ...removals.flatMap(({ changes }) => changes)]);
}

export async function removeDeck(id: string): Promise<Binned | undefined> {
  const deck = decks.get(id);
  return deck && remove('decks', deck);
}
