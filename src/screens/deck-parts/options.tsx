import camera from 'picture:camera';
import type { VNode } from 'preact';
import { mostGroupsIn, onPaper } from '../../decks/cards.ts';
import type { Deck } from '../../decks/deck.ts';
import { isReadyMade } from '../../decks/entry.ts';
import { loadPlainFaces } from '../../decks/faces.ts';
import { builtInDecks, resolveDeck, resolveOwnDecks } from '../../decks/resolve.ts';
import type { Game } from '../../games/kit.ts';
import { compareNames } from '../../language/format.ts';
import { language } from '../../language/language.ts';
import type { Entry } from '../../storage/formats.ts';
import { isSame } from '../../storage/json.ts';
import type { Option } from '../../ui/Choice.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import './options.css';

export interface DeckOption extends Option<string> {
  mostGroups: number;
  /** Set if it has listening cards. */
  mostOnPaper?: number;
  /** For a game that calls one side: how many with the first side on the cards, and with the second. */
  mostOnCards?: number[];
  isPictures?: boolean;
  /** One of its entries, if its sides differ. */
  example?: Entry;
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
  const example = deck.entries.find(({ sides }) => !isSame(sides[0], sides[1]));
  return {
    value: deck.id,
    label: deck.name,
    picture,
    mostGroups: mostGroupsIn(deck),
    mostOnPaper: onPaper(deck) === deck ? undefined : mostGroupsIn(onPaper(deck)),
    isPictures: deck.isPictures,
    example,
  };
}

export const byName = (one: Deck, other: Deck): number => compareNames(one.name, other.name);

/** Its own decks, and one that is large enough for any card. */
function readyFor(game?: Game): string[] {
  return game?.deckSizes ? [`ready-pictures-${language.value.replace('-', '_')}`, ...Object.keys(game.deckSizes)] : [];
}

/** Ready-made decks are too many for one row, so only the chosen one is there, and those that the game needs. */
export async function loadDeckOptions(chosen: string, game?: Game): Promise<DeckOption[]> {
  const ids = [...new Set([chosen, ...readyFor(game)])].filter(isReadyMade);
  const [own, ...readyMade] = await Promise.all([resolveOwnDecks(), ...ids.map(resolveDeck)]);
  const others = [...own, ...readyMade.filter((deck) => !!deck)].sort(
    (one, other) => Number(!one.isPictures) - Number(!other.isPictures) || byName(one, other),
  );
  return [...builtInDecks(), ...others].map((deck) => {
    if (!game?.sideOnCards) return deckOption(deck);
    const mostOnCards = [1, 0].map((called) => mostGroupsIn(deck, called));
    return { ...deckOption(deck), mostOnCards, mostGroups: Math.max(...mostOnCards) };
  });
}
