import { plural, t } from '@lingui/core/macro';
import camera from 'picture:camera';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MOST_MEGABYTES, MOST_MEGAPIXELS } from '../../../device/photo-file.ts';
import type { Game } from '../../../games/kit.ts';
import type { Binned } from '../../../storage/bin.ts';
import { removeDeck, removePhoto } from '../../../storage/removing.ts';
import { changeSetting } from '../../../storage/settings.ts';
import { decks } from '../../../storage/shelves.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Fan, Tile } from '../../../ui/Tile.tsx';
import { announce } from '../../announce.ts';
import { linkTo } from '../../route.ts';
import { DeleteDeck } from '../DeleteDeck.tsx';
import { builtInDeckOptions } from '../options.tsx';
import { AddPhotos } from './AddPhotos.tsx';
import type { Draft, Intake } from './intake.ts';
import { NameField } from '../NameField.tsx';
import { PhotoCard } from './PhotoCard.tsx';

interface PhotoEditorProps {
  deck: Draft;
  intake: Intake;
  /** The games that use a deck. */
  games: Game[];
  onDeleted(): void;
}

export function PhotoEditor({ deck, intake, games, onDeleted }: PhotoEditorProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => intake.stop, []);
  const choose = (): void => changeSetting('deck', deck.id);

  function remove(id: string, name: string): void {
    void removePhoto(deck, id);
    announce(t`${name} removed.`);
    // The button that had the focus is about to go.
    heading.current!.focus({ preventScroll: true });
  }

  async function deleteDeck(): Promise<Binned> {
    intake.stop();
    const binned = await removeDeck(deck);
    onDeleted();
    return binned;
  }

  return (
    <div class="with-aside">
      <section class="section panel">
        <h3 ref={heading} tabIndex={-1}>
          {deck.photos.length
            ? plural({ photos: deck.photos.length }, { one: '# photo', other: '# photos' })
            : t`Turn your photos into cards`}
        </h3>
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
        <small class="soft">{t`Your photos stay on this device and in your backups. Each can have up to ${{ megabytes: MOST_MEGABYTES }} MB and ${{ megapixels: MOST_MEGAPIXELS }} megapixels.`}</small>
      </section>
      <div class="section panel">
        <label class="labelled">
          <span class="row-title">{t`Name of the deck`}</span>
          <NameField
            label={t`Name of the deck`}
            name={deck.name}
            onName={(name) => void decks.put({ ...deck, name })}
          />
        </label>
        <Choice
          title={t({ message: 'Too few photos? Fill up with', comment: 'Above a choice of picture decks' })}
          look="pills"
          options={builtInDeckOptions()}
          value={deck.filler}
          onChange={(filler) => void decks.put({ ...deck, filler })}
        />
        {/* Leaving would stop the photos that are still going in. */}
        {deck.photos.length > 0 && !intake.progress.value && (
          <div role="group" aria-label={t`Play with this deck`}>
            <p class="row-title">{t`Play with this deck`}</p>
            <div class="buttons">
              {games.map((game) => (
                <a class="button" href={linkTo(`${game.path}/new`)} onClick={choose}>
                  <Icon name="play" />
                  {game.name()}
                </a>
              ))}
              <a class="button" href={linkTo('print')} onClick={choose}>
                <img src={printer} alt="" />
                {t`Print cards`}
              </a>
            </div>
          </div>
        )}
        {decks.get(deck.id) && <DeleteDeck name={deck.name} remove={deleteDeck} />}
      </div>
    </div>
  );
}
