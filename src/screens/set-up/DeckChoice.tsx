import { t } from '@lingui/core/macro';
import camera from 'picture:camera';
import type { VNode } from 'preact';
import { type BuiltInDeck, DECKS } from '../../pictures/decks.ts';
import { deckName } from '../../pictures/names.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { readPhotos } from '../../storage/photos.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { decks } from '../../storage/shelves.ts';
import { Choice, type Option } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import './deck-choice.css';

function Thumbnail({ photos }: { photos: string[] }): VNode {
  const photo = useLoaded(() => readPhotos(photos.slice(0, 1)), [photos[0]])?.[0];
  return <img class="deck-picture" src={photo?.image ?? camera} alt="" />;
}

export function builtInDeckOptions(): Option<string>[] {
  return (Object.keys(DECKS) as BuiltInDeck[]).map((id) => ({
    value: id,
    label: deckName(id),
    picture: <img class="deck-picture" src={pictureUrl(DECKS[id][0])} alt="" />,
  }));
}

export function ownDeckOptions(): Option<string>[] {
  return decks.all
    .map(({ id, name, photos }) => ({ value: id, label: name, picture: <Thumbnail photos={photos} /> }))
    .sort((one, other) => one.label.localeCompare(other.label));
}

export function DeckChoice(): VNode {
  const options = [...builtInDeckOptions(), ...ownDeckOptions()];
  const chosen = options.find(({ value }) => value === setting('deck')) ?? options[0]!;
  return (
    <Choice
      title={t`Pictures`}
      look="pills"
      options={options}
      value={chosen.value}
      onChange={(id) => changeSetting('deck', id)}
    >
      <a class="option" href="#/decks">
        <Icon name="plus" />
        {t`Own photos`}
      </a>
    </Choice>
  );
}
