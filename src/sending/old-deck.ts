import type { DeckRecords } from '../decks/own.ts';
import type { Media } from '../storage/media.ts';
import type { StoredDeck, StoredEntry } from '../storage/deck-formats.ts';
import { upgradePhoto, upgradeRecord } from '../storage/upgrade/records.ts';

import type { DeckEnvelope } from './envelope.ts';
import { unpackEntries } from './packing.ts';
import { Refusal } from './refusal.ts';

/** A deck that format 2 sent, as the records that it would have stored, upgraded. It has no stamps. */
export function recordsOfFormat2(
  envelope: DeckEnvelope & { name: string },
): DeckRecords & { removed: Record<string, number>; media: Media[] } {
  const { id, name, keepsCase, filler, photos = [] } = envelope;
  const entries = unpackEntries(envelope);
  const upgraded = photos.map((photo) => upgradePhoto({ ...photo, changedAt: 0 }));
  const former = new Map(upgraded.map((photo) => [photo.former.id, photo.former]));
  if (!entries === !filler || former.size < photos.length) throw new Refusal('altered');

  const old = { changedAt: 0, id, name, keepsCase, filler, entries, photos: [...former.keys()], received: 'yes' };
  const [deck, ...rest] = upgradeRecord(entries ? 'wordDecks' : 'decks', old, former).map(([, record]) => record);
  return {
    deck: deck as StoredDeck,
    entries: rest as StoredEntry[],
    removed: {},
    media: upgraded.flatMap(({ media }) => media),
  };
}
