import camera from 'picture:camera';
import type { VNode } from 'preact';
import { countGroups } from '../../decks/dealing.ts';
import { type EntryDeck, isReadyMade } from '../../decks/entry.ts';
import { loadDeck } from '../../decks/load.ts';
import { type BuiltInDeck, DECKS } from '../../pictures/decks.ts';
import { deckName } from '../../pictures/names.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { readPhotos } from '../../storage/photos.ts';
import { decks } from '../../storage/shelves.ts';
import { wordDecks } from '../../storage/word-decks.ts';
import type { Option } from '../../ui/Choice.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import './options.css';

export interface DeckOption extends Option<string> {
  /** Picture decks fill any table. */
  mostGroups: number;
}

const byLabel = (one: DeckOption, other: DeckOption): number => one.label.localeCompare(other.label);

function Thumbnail({ photos }: { photos: string[] }): VNode {
  const photo = useLoaded(() => readPhotos(photos.slice(0, 1)), [photos[0]])?.[0];
  return <img class="deck-picture" src={photo?.image ?? camera} alt="" />;
}

export function builtInDeckOptions(): DeckOption[] {
  return (Object.keys(DECKS) as BuiltInDeck[]).map((id) => ({
    value: id,
    label: deckName(id),
    picture: <img class="deck-picture" src={pictureUrl(DECKS[id][0])} alt="" />,
    mostGroups: Infinity,
  }));
}

export function photoDeckOptions(): DeckOption[] {
  return decks.all
    .map(({ id, name, photos }) => ({
      value: id,
      label: name,
      picture: <Thumbnail photos={photos} />,
      mostGroups: Infinity,
    }))
    .sort(byLabel);
}

function entryDeckOption(deck: EntryDeck): DeckOption {
  const [initial] = deck.name;
  const picture = <span class="deck-picture deck-initial" aria-hidden="true" data-initial={initial} />;
  return { value: deck.id, label: deck.name, picture, mostGroups: countGroups(deck) };
}

/** Ready-made decks are too many for one row, so only the chosen one is there. */
export async function loadDeckOptions(chosen: string): Promise<DeckOption[]> {
  const [readyMade] = await Promise.all([isReadyMade(chosen) && loadDeck(chosen), wordDecks.ready()]);
  const withEntries = [...wordDecks.all, ...(readyMade ? [readyMade] : [])];
  return [...builtInDeckOptions(), ...photoDeckOptions(), ...withEntries.map(entryDeckOption).sort(byLabel)];
}
