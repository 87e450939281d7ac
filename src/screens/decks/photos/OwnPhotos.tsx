import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Deck } from '../../../decks/deck.ts';
import { distinctName } from '../../../decks/distinct-name.ts';
import { holdUpdates } from '../../../device/offline.ts';
import type { Game } from '../../../games/kit.ts';
import { newId } from '../../../storage/ids.ts';
import { setting } from '../../../storage/settings.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { deckOption } from '../options.tsx';
import { Intake } from './intake.ts';
import { PhotoEditor } from './PhotoEditor.tsx';
import './photos.css';

/** It is stored with its first change, so that looking around leaves no empty deck behind. */
function newDeck(others: Deck[]): Deck {
  const name = distinctName(
    t`My photos`,
    others.map((deck) => deck.name),
  );
  return { id: newId(), name, entries: [], isPictures: true, filler: 'animals' };
}

const firstShown = (decks: Deck[]): Deck =>
  decks.find(({ id }) => id === setting('deck')) ?? decks[0] ?? newDeck(decks);

interface OwnPhotosProps {
  decks: Deck[];
  /** The id of the deck to begin with. */
  wanted: string | null;
  /** The games that use a deck. */
  games: Game[];
}

export function OwnPhotos({ decks, wanted, games }: OwnPhotosProps): VNode {
  const withId = (wanted: string | null): Deck | undefined => decks.find(({ id }) => id === wanted);
  const [opened, setOpened] = useState(() => withId(wanted) ?? firstShown(decks));
  const intake = useMemo(() => new Intake(opened), [opened.id]);
  // For the whole visit, since the device's picker hides the page while somebody chooses.
  useLayoutEffect(holdUpdates, []);
  const stored = withId(opened.id);

  function showAnother(): void {
    setOpened(firstShown(decks.filter(({ id }) => id !== opened.id)));
    // Once the dialog has gone, and with it the button that it would give the focus back to.
    requestAnimationFrame(() => document.querySelector('h1')?.focus());
  }

  return (
    <>
      <fieldset disabled={!!intake.progress.value}>
        <Choice
          title={t`Your decks`}
          hideTitle
          look="pills"
          options={[...decks.map(deckOption), ...(stored ? [] : [{ value: opened.id, label: opened.name }])]}
          value={opened.id}
          onChange={(id) => setOpened(withId(id)!)}
        >
          <button type="button" class="option" onClick={() => setOpened(newDeck(decks))}>
            <Icon name="plus" />
            {t`New deck`}
          </button>
        </Choice>
      </fieldset>
      <PhotoEditor
        key={opened.id}
        deck={stored ?? { ...opened, entries: [], isOwn: false }}
        intake={intake}
        games={games}
        onDeleted={showAnother}
      />
    </>
  );
}
