import camera from 'picture:camera';
import type { VNode } from 'preact';
import { mostGroupsIn } from '../../decks/cards.ts';
import type { Deck } from '../../decks/deck.ts';
import { isReadyMade } from '../../decks/entry.ts';
import { loadPlainFaces } from '../../decks/faces.ts';
import { builtInDecks, resolveDeck, resolveOwnDecks } from '../../decks/resolve.ts';
import { compareNames } from '../../language/format.ts';
import type { Option } from '../../ui/Choice.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import './options.css';

export interface DeckOption extends Option<string> {
  /** Picture decks fill any table. */
  mostGroups: number;
}

function Thumbnail({ deck: { entries } }: { deck: Deck }): VNode {
  const faces = useLoaded(() => loadPlainFaces({ entries: entries.slice(0, 1), isPictures: true }), [entries[0]]);
  return <img class="deck-picture" src={faces && (faces[0]?.url ?? camera)} alt="" />;
}

export function deckOption(deck: Deck): DeckOption {
  const [initial] = deck.name;
  const picture = deck.isPictures ? (
    <Thumbnail deck={deck} />
  ) : (
    <span class="deck-picture deck-initial" aria-hidden="true" data-initial={initial} />
  );
  return { value: deck.id, label: deck.name, picture, mostGroups: mostGroupsIn(deck) };
}

export const byName = (one: Deck, other: Deck): number => compareNames(one.name, other.name);

/** Ready-made decks are too many for one row, so only the chosen one is there. */
export async function loadDeckOptions(chosen: string): Promise<DeckOption[]> {
  const [readyMade, own] = await Promise.all([isReadyMade(chosen) && resolveDeck(chosen), resolveOwnDecks()]);
  const others = [...own, ...(readyMade ? [readyMade] : [])].sort(
    (one, other) => Number(!one.isPictures) - Number(!other.isPictures) || byName(one, other),
  );
  return [...builtInDecks(), ...others].map(deckOption);
}
