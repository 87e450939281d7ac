import type { Entry, Side } from '../storage/formats.ts';
import type { Media } from '../storage/media.ts';
import { saveEntries } from './commands.ts';
import type { Deck, DeckEntry } from './deck.ts';

/** With no `take`, the side has no sound any more. Throws if there is no room, and then the earlier sound stays. */
export function setSound(deck: Deck, entry: DeckEntry, place: number, take?: Media): Promise<void> {
  const voiced = ({ sound, ...side }: Side): Side => ({ ...side, ...(take && { sound: take.id }) });
  const sides = entry.sides.map((side, at) => (at === place || deck.isPictures ? voiced(side) : side));
  return saveEntries(deck, [{ ...entry, sides: sides as Entry['sides'] }], take && [take]);
}
