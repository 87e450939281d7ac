import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { changeDeck, removeDeck, removeEntry, saveEntries, setLanguage, swapSides } from '../../../decks/commands.ts';
import type { Deck, DeckEntry } from '../../../decks/deck.ts';
import { blankEntry, languagesOf } from '../../../decks/editing.ts';
import { resolveDeck } from '../../../decks/resolve.ts';
import { holdUpdates } from '../../../device/offline.ts';
import type { Binned } from '../../../storage/bin.ts';
import { MOST_ENTRIES } from '../../../storage/deck-formats.ts';
import type { Media } from '../../../storage/media.ts';
import { Switch } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { announce } from '../../announce.ts';
import { Guarded } from '../../lock/guard.tsx';
import { Page } from '../../Page.tsx';
import { linkTo, replaceRoute } from '../../route.ts';
import { useStored } from '../../use-stored.ts';
import { DeleteDeck } from '../DeleteDeck.tsx';
import { EditingDone } from '../EditingDone.tsx';
import { EntryCards, Sides } from '../../deck-parts/EntryCards.tsx';
import { NameField } from '../../parts/NameField.tsx';
import { VoicesButton } from '../sounds/VoicesDialog.tsx';
import { EntryDialog } from './EntryDialog.tsx';
import { refusalText } from './refusals.ts';
import { SideLanguages } from './SideLanguages.tsx';
import './words.css';

/** Every change is stored at once. */
function WordEditor({ deck }: { deck: Deck }): VNode {
  const { id, entries } = deck;
  // As they were when its dialog opened, so that only what was changed there is stored, and on the right side.
  const [opened, setOpened] = useState<{ entry: DeckEntry; isSwapped?: boolean }>();
  const edited = opened?.entry;
  const setEdited = (entry?: DeckEntry): void => setOpened(entry && { entry, isSwapped: deck.isSwapped });
  const addButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(holdUpdates, []);
  const languages = languagesOf(entries);
  const isNew = !entries.some((other) => other.id === edited?.id);

  async function keep(entry: DeckEntry, media: Media[]): Promise<void> {
    await saveEntries({ ...deck, isSwapped: opened!.isSwapped, entries: isNew ? [] : [edited!] }, [entry], media);
    setEdited(undefined);
  }

  function remove(entry: DeckEntry, name: string): void {
    void removeEntry(deck, entry);
    setEdited(undefined);
    announce(t`${name} removed.`);
    // Once the dialog has gone, and with it the card that it would give the focus back to.
    requestAnimationFrame(() => addButton.current?.focus({ preventScroll: true }));
  }

  async function deleteDeck(): Promise<Binned | undefined> {
    const binned = await removeDeck(id);
    replaceRoute(linkTo('decks'));
    return binned;
  }

  return (
    <Page title={t`Edit deck`} class="decks" tools={<EditingDone deck={id} />}>
      <div class="with-aside">
        <div class="deck-column">
          {entries.length < MOST_ENTRIES ? (
            <div class="buttons deck-tools">
              <button ref={addButton} type="button" class="button" onClick={() => setEdited(blankEntry(languages))}>
                <Icon name="plus" />
                {t`Add a pair`}
              </button>
              <a class="button" href={linkTo('decks', { new: 'words', to: id })}>{t`Add a list`}</a>
              <VoicesButton deck={deck} />
            </div>
          ) : (
            <p>{refusalText('tooMany')}</p>
          )}
          <p class="soft">{t`Tap a pair to change it, or to put a photo on a side.`}</p>
          <EntryCards entries={entries}>
            {(face, entry) => (
              <button
                type="button"
                aria-label={[face, face.twin!].map(({ name }) => name).join(' – ')}
                onClick={() => setEdited(entry)}
              >
                <Sides of={face} entry={entry} />
              </button>
            )}
          </EntryCards>
        </div>
        <div class="section panel">
          <label class="labelled">
            <span class="row-title">{t`Deck name`}</span>
            <NameField label={t`Deck name`} name={deck.name} onName={(name) => void changeDeck(deck, { name })} />
          </label>
          {entries.length > 0 && (
            <SideLanguages
              languages={languages}
              onChange={(side, tag) => void setLanguage(deck, side, tag)}
              onSwap={() => void swapSides(deck)}
            />
          )}
          <Switch
            label={t`Capital letters matter`}
            hint={t({
              message: 'Lets “Turkey” and “turkey” lie on one table.',
              comment: 'Use two words of your language that differ only by a capital',
            })}
            on={!!deck.keepsCase}
            onChange={(keepsCase) => void changeDeck(deck, { keepsCase })}
          />
          <Switch
            label={t`Every part of an answer is needed`}
            on={!!deck.needsEveryPart}
            onChange={(needsEveryPart) => void changeDeck(deck, { needsEveryPart })}
          />
          <DeleteDeck name={deck.name} remove={deleteDeck} />
        </div>
      </div>
      {edited && (
        <EntryDialog
          entry={edited}
          others={entries.filter((other) => other.id !== edited.id)}
          onKeep={keep}
          onRemove={isNew ? undefined : (name) => remove(edited, name)}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Page>
  );
}

function StoredDeck({ first }: { first: Deck }): VNode {
  const deck = useStored(() => resolveDeck(first.id), [], first);
  if (deck) return <WordEditor deck={deck} />;
  return <Page title={t`Edit deck`}>{t`That deck is not on this device.`}</Page>;
}

export async function openEditor(id: string): Promise<VNode | undefined> {
  const deck = await resolveDeck(id);
  if (!deck?.isOwn || deck.isPictures) return undefined;
  return (
    <Guarded key={`edit/${id}`}>
      <StoredDeck first={deck} />
    </Guarded>
  );
}
