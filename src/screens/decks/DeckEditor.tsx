import camera from 'picture:camera';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MOST_MEGABYTES, MOST_MEGAPIXELS } from '../../device/photo-file.ts';
import type { Game } from '../../games/kit.ts';
import { removeDeck, removePhoto } from '../../storage/photos.ts';
import { changeSetting } from '../../storage/settings.ts';
import { decks } from '../../storage/shelves.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Fan, Tile } from '../../ui/Tile.tsx';
import { announce } from '../announce.ts';
import { linkTo } from '../route.ts';
import { builtInDeckOptions } from '../set-up/DeckChoice.tsx';
import { t as setUp } from '../texts/set-up.ts';
import { AddPhotos } from './AddPhotos.tsx';
import type { Draft, Intake } from './intake.ts';
import { NameField } from './NameField.tsx';
import { PhotoCard } from './PhotoCard.tsx';
import { t } from './texts/decks.ts';

interface DeckEditorProps {
  deck: Draft;
  intake: Intake;
  /** The games that use a deck. */
  games: Game[];
  onDeleted(): void;
}

export function DeckEditor({ deck, intake, games, onDeleted }: DeckEditorProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => intake.stop, []);
  const choose = (): void => changeSetting('deck', deck.id);
  const keep = (): void => setAsking(false);

  function remove(id: string, name: string): void {
    void removePhoto(deck, id);
    announce(t.removed(name));
    // The button that had the focus is about to go.
    heading.current!.focus({ preventScroll: true });
  }

  function deleteDeck(): void {
    intake.stop();
    void removeDeck(deck);
    onDeleted();
  }

  return (
    <div class="deck-editor">
      <section class="section panel">
        <h2 ref={heading} tabIndex={-1}>
          {deck.photos.length ? t.photos(deck.photos.length) : t.invitation}
        </h2>
        {!deck.photos.length && (
          <div class="deck-empty">
            <Fan>
              <Tile picture={camera} />
              <Tile picture={camera} />
              <Tile />
            </Fan>
          </div>
        )}
        <AddPhotos intake={intake} />
        {deck.photos.length > 0 && (
          <ul class="photo-cards">
            {deck.photos.map((id, index) => (
              <PhotoCard key={id} id={id} number={index + 1} onRemove={(name) => remove(id, name)} />
            ))}
          </ul>
        )}
        <small class="soft">{t.limits(MOST_MEGABYTES, MOST_MEGAPIXELS)}</small>
      </section>
      <div class="section panel">
        <label class="deck-name">
          <span class="row-title">{t.deckName}</span>
          <NameField label={t.deckName} name={deck.name} onName={(name) => void decks.put({ ...deck, name })} />
        </label>
        <Choice
          title={t.filler}
          look="pills"
          options={builtInDeckOptions()}
          value={deck.filler}
          onChange={(filler) => void decks.put({ ...deck, filler })}
        />
        {/* Leaving would stop the photos that are still going in. */}
        {deck.photos.length > 0 && !intake.progress.value && (
          <div role="group" aria-label={t.use}>
            <p class="row-title">{t.use}</p>
            <div class="buttons">
              {games.map((game) => (
                <a class="button" href={linkTo(`${game.path}/new`)} onClick={choose}>
                  <Icon name="play" />
                  {game.name()}
                </a>
              ))}
              <a class="button" href={linkTo('print')} onClick={choose}>
                <img src={printer} alt="" />
                {setUp.print}
              </a>
            </div>
          </div>
        )}
        {decks.get(deck.id) && (
          <button type="button" class="button deck-delete" onClick={() => setAsking(true)}>
            <Icon name="bin" />
            {t.deleteDeck}
          </button>
        )}
      </div>
      {isAsking && (
        <Dialog title={t.deleteTitle(deck.name)} onClose={keep}>
          <p>{t.whatGoes}</p>
          <div class="buttons">
            <button type="button" class="button honey" onClick={keep}>
              {t.keep}
            </button>
            <button type="button" class="button" onClick={deleteDeck}>
              {t.delete}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
