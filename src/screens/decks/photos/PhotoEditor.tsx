import { plural, t } from '@lingui/core/macro';
import camera from 'picture:camera';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MOST_MEGABYTES, MOST_MEGAPIXELS } from '../../../device/photo-file.ts';
import type { Game } from '../../../games/kit.ts';
import type { Binned } from '../../../storage/bin.ts';
import { changeDeck, removeDeck, removeEntry } from '../../../decks/commands.ts';
import type { Deck, DeckEntry } from '../../../decks/deck.ts';
import { builtInDecks } from '../../../decks/resolve.ts';
import { changeSetting } from '../../../storage/settings.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Fan, Tile } from '../../../ui/Tile.tsx';
import { announce } from '../../announce.ts';
import { linkTo } from '../../route.ts';
import { stopSaying } from '../../say.ts';
import { SendDeck } from '../../sending/SendDeck.tsx';
import { DeleteDeck } from '../DeleteDeck.tsx';
import { deckOption } from '../../deck-parts/options.tsx';
import { VoicesButton, VoicesDialog } from '../sounds/VoicesDialog.tsx';
import { AddPhotos } from './AddPhotos.tsx';
import type { Intake } from './intake.ts';
import { NameField } from '../../parts/NameField.tsx';
import { noRoomText } from '../../deck-parts/photo-problem.ts';
import { PhotoCard } from './PhotoCard.tsx';

/** So many are laid out at first, and so many more at each tap. */
const PAGE = 24;

interface PhotoEditorProps {
  deck: Deck;
  intake: Intake;
  /** The games that use a deck. */
  games: Game[];
  onDeleted(): void;
}

export function PhotoEditor({ deck, intake, games, onDeleted }: PhotoEditorProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => intake.stop, []);
  const [folded, setFolded] = useState(() => deck.entries.slice(PAGE).map(({ id }) => id));
  // Those that are added now come after the folded ones, and are shown.
  const shown = [...deck.entries.entries()].filter(([, { id }]) => !folded.includes(id));
  useLayoutEffect(() => stopSaying, []);
  const [recorded, setRecorded] = useState<DeckEntry>();
  const choose = (): void => changeSetting('deck', deck.id);

  function remove(entry: DeckEntry, name: string): void {
    void removeEntry(deck, entry);
    announce(t`${name} removed.`);
    // The button that had the focus is about to go.
    heading.current!.focus({ preventScroll: true });
  }

  async function deleteDeck(): Promise<Binned | undefined> {
    intake.stop();
    const binned = await removeDeck(deck.id);
    onDeleted();
    return binned;
  }

  return (
    <div class="with-aside">
      <section class="section panel">
        <h3 ref={heading} tabIndex={-1}>
          {deck.entries.length
            ? plural({ photos: deck.entries.length }, { one: '# photo', other: '# photos' })
            : t`Turn your photos into cards`}
        </h3>
        {!deck.entries.length && (
          <div class="deck-empty">
            <Fan>
              <Tile picture={camera} />
              <Tile picture={camera} />
              <Tile />
            </Fan>
          </div>
        )}
        <AddPhotos intake={intake} />
        {deck.entries.length > 0 && (
          <ul class="photo-cards">
            {shown.map(([index, entry]) => (
              <PhotoCard
                key={entry.id}
                deck={deck}
                entry={entry}
                number={index + 1}
                onRemove={(name) => remove(entry, name)}
                onRecord={() => setRecorded(entry)}
                onNoRoom={() => (intake.skipped.value = [noRoomText()])}
              />
            ))}
          </ul>
        )}
        {folded.length > 0 && (
          <button type="button" class="button" onClick={() => setFolded(folded.slice(PAGE))}>{t`Show more`}</button>
        )}
        <small class="soft">{t`Your photos stay on this device and in your backups. Each can have up to ${{ megabytes: MOST_MEGABYTES }} MB and ${{ megapixels: MOST_MEGAPIXELS }} megapixels.`}</small>
      </section>
      <div class="section panel">
        <label class="labelled">
          <span class="row-title">{t`Name of the deck`}</span>
          <NameField label={t`Name of the deck`} name={deck.name} onName={(name) => void changeDeck(deck, { name })} />
        </label>
        <Choice
          title={t({ message: 'Too few photos? Fill up with', comment: 'Above a choice of picture decks' })}
          look="pills"
          options={builtInDecks().map(deckOption)}
          value={deck.filler!}
          onChange={(filler) => void changeDeck(deck, { filler })}
        />
        {/* Leaving would stop the photos that are still going in. */}
        {deck.entries.length > 0 && !intake.progress.value && (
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
        {deck.entries.length > 0 && !intake.progress.value && (
          <div class="buttons">
            <VoicesButton deck={deck} />
            <SendDeck deck={deck.id} />
          </div>
        )}
        {deck.isOwn && <DeleteDeck name={deck.name} remove={deleteDeck} />}
      </div>
      {recorded && <VoicesDialog deck={deck} only={recorded} onClose={() => setRecorded(undefined)} />}
    </div>
  );
}
