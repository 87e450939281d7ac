import camera from 'picture:camera';
import type { VNode } from 'preact';
import { type BuiltInDeck, DECKS } from '../../pictures/decks.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { t as names } from '../../pictures/texts/names.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { decks } from '../../storage/shelves.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../texts/set-up.ts';

export function DeckChoice(): VNode {
  const options = [
    ...(Object.keys(DECKS) as BuiltInDeck[]).map((id) => ({
      id,
      name: names.decks[id],
      url: pictureUrl(DECKS[id][0]),
    })),
    ...decks.all.map(({ id, name }) => ({ id, name, url: camera })),
  ].map(({ id, name, url }) => ({ value: id, label: name, picture: <img src={url} alt="" /> }));
  const chosen = options.find(({ value }) => value === setting('deck')) ?? options[0]!;
  return (
    <Choice
      title={t.pictures}
      look="pills"
      options={options}
      value={chosen.value}
      onChange={(id) => changeSetting('deck', id)}
    >
      <a class="option" href="#/decks">
        <Icon name="plus" />
        {t.ownPhotos}
      </a>
    </Choice>
  );
}
