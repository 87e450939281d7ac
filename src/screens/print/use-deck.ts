import type { Game, Kit } from '../../games/kit.ts';
import { sizesFilled } from '../../games/sizes.ts';
import { setting } from '../../storage/settings.ts';
import { type DeckOption, loadDeckOptions } from '../deck-parts/options.tsx';
import { useStored } from '../use-stored.ts';

interface ChosenDeck {
  decks: DeckOption[];
  deck: DeckOption;
  /** The game's sizes that the deck can fill, which may be none. */
  sizes: string[];
}

/** The deck of the last choices, once the decks have been read. */
export function useDeck(game: Game, kit: Kit): ChosenDeck | undefined {
  const id = setting('deck');
  const decks = useStored(() => loadDeckOptions(id, game), [id, game]);
  if (!decks) return undefined;
  const deck = decks.find(({ value }) => value === id) ?? decks[0]!;
  // A caller plays the sounds, so numbered cards lose nothing.
  const most = game.sideOnCards ? deck.mostGroups : (deck.mostOnPaper ?? deck.mostGroups);
  return { decks, deck, sizes: sizesFilled(game, kit, most, deck.value) };
}
