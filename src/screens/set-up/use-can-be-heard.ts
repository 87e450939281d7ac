import { resolveDeck } from '../../decks/resolve.ts';
import { isStandInName } from '../../decks/unnamed.ts';
import { hasVoice } from '../../device/speech.ts';
import { photoOf, wordsOf } from '../../storage/sides.ts';
import { useStored } from '../use-stored.ts';

/** Whether a deck has recordings, or names that this device can say. */
export function useCanBeHeard(deck: string): boolean {
  const found = useStored(async () => {
    const sides = (await resolveDeck(deck))?.entries.flatMap((entry) => entry.sides) ?? [];
    const named = sides.filter((side) => !photoOf(side) || !isStandInName(wordsOf(side)));
    return { hasSounds: sides.some(({ sound }) => sound), languages: [...new Set(named.map(({ lang }) => lang))] };
  }, [deck]);
  return !!found && (found.hasSounds || found.languages.some((lang) => hasVoice(lang)));
}
