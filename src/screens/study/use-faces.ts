import type { DeckEntry } from '../../decks/deck.ts';
import { faceOfEntry, loadPlainFaces } from '../../decks/faces.ts';
import type { Face } from '../../pictures/pictures.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

const hasPicture = ({ sides }: DeckEntry): boolean => sides.some((side) => 'picture' in side);

/** One face for each entry. Texts are there at once; pictures once they have been read. */
export function useFaces(entries: readonly DeckEntry[]): (Face | undefined)[] {
  const pictured = entries.filter(hasPicture);
  const loaded = useLoaded(async () => {
    const faces = await loadPlainFaces({ entries: pictured });
    return new Map(pictured.map((entry, place) => [entry, faces[place]!]));
  }, [pictured.map(({ id }) => id).join(), pictured[0]]);
  return entries.map((entry) => (hasPicture(entry) ? loaded?.get(entry) : faceOfEntry(entry)));
}
