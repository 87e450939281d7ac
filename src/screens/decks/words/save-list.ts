import { saveEntries } from '../../../decks/commands.ts';
import type { Deck } from '../../../decks/deck.ts';
import type { Listed } from '../../../decks/lists/entries.ts';
import type { Source } from '../../../decks/lists/file.ts';
import { type Arrangement, changesTo, entriesOf } from '../../../decks/lists/import.ts';
import type { ListReader } from '../../../decks/lists/reader.ts';
import { MOST_ENTRIES } from '../../../storage/deck-formats.ts';
import type { Media } from '../../../storage/media.ts';
import { mediaOfSide } from '../../../storage/sides.ts';
import { filesOf, unpackMedia } from './package-media.ts';

interface Saving extends Arrangement {
  reader: ListReader;
  source: Source;
  signal: AbortSignal;
  /** Once `isStoring`, it can no longer be stopped. */
  onProgress(progress: { share: number; isStoring?: boolean }): void;
}

/** Unless it is `saved`, nothing has been stored. */
export type Outcome = 'saved' | 'stopped' | 'tooMany' | 'noRoom' | { broken: string[] };

/** Unpacking takes most of the time. */
const UNPACKING = 0.7;

export async function saveList(deck: Deck, listed: readonly Listed[], saving: Saving): Promise<Outcome> {
  const { reader, source, signal, onProgress } = saving;
  if (listed.length > MOST_ENTRIES) return 'tooMany';
  const files = filesOf(listed);
  const media = new Map<string, Media>();
  for (const [place, file] of files.entries()) {
    onProgress({ share: (UNPACKING * place) / files.length });
    const one = await unpackMedia(reader, source, file);
    if (signal.aborted) return 'stopped';
    if (one) media.set(file, one);
  }
  if (media.size < files.length) return { broken: files.filter((file) => !media.has(file)) };

  const entries = entriesOf(listed, saving, (file) => media.get(file)!.id);
  const { added, changed } = changesTo(deck, entries);
  if (deck.entries.length + added.length > MOST_ENTRIES) return 'tooMany';
  const storing = (share: number): void => onProgress({ share: UNPACKING + share * (1 - UNPACKING), isStoring: true });
  storing(0);
  const saved = [...changed, ...added];
  const named = new Set(saved.flatMap(({ sides }) => sides.flatMap(mediaOfSide)));
  const needed = [...media.values()].filter(({ id }) => named.has(id));
  return saveEntries(deck, saved, needed, storing).then(
    () => 'saved',
    () => 'noRoom',
  );
}
