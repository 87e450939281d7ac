import type { Rules } from '../../games/game.ts';
import type { Game } from '../../games/kit.ts';
import { setting } from '../../storage/settings.ts';
import { type DeckOption, loadDeckOptions } from '../decks/options.tsx';
import { useStored } from '../use-stored.ts';

interface ChosenDeck {
  decks: DeckOption[];
  deck: DeckOption;
  /** The game's sizes that the deck can fill, which may be none. */
  sizes: string[];
}

/** The deck of the last choices, once the decks have been read. */
export function useDeck(game: Game, rules: Rules): ChosenDeck | undefined {
  const id = setting('deck');
  const decks = useStored(() => loadDeckOptions(id), [id]);
  if (!decks) return undefined;
  const deck = decks.find(({ value }) => value === id) ?? decks[0]!;
  return { decks, deck, sizes: game.sizes.filter((size) => (rules.countFaces?.(size) ?? 0) <= deck.mostGroups) };
}
