import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { blankEntry, swapped, withLanguages } from '../../../decks/editing.ts';
import { holdUpdates } from '../../../device/offline.ts';
import type { Binned } from '../../../storage/bin.ts';
import type { Entry, Photo } from '../../../storage/formats.ts';
import { removeWordDeck } from '../../../storage/removing.ts';
import type { Unstamped } from '../../../storage/shelf.ts';
import { MOST_ENTRIES, putWordDeck, type WordDeck, wordDecks } from '../../../storage/word-decks.ts';
import { Switch } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { announce } from '../../announce.ts';
import { loadPlainFaces } from '../../../decks/faces.ts';
import { Guarded } from '../../lock/guard.tsx';
import { Page } from '../../Page.tsx';
import { linkTo, replaceRoute } from '../../route.ts';
import { countText } from '../../../decks/any-deck.ts';
import { DeleteDeck } from '../DeleteDeck.tsx';
import { EntryCards, Sides } from '../EntryCards.tsx';
import { NameField } from '../NameField.tsx';
import { EntryDialog } from './EntryDialog.tsx';
import { refusalText } from './refusals.ts';
import { SideLanguages } from './SideLanguages.tsx';
import './words.css';

/** Every change is stored at once. */
function WordEditor({ deck }: { deck: WordDeck }): VNode {
  const { id, entries } = deck;
  const [edited, setEdited] = useState<Entry>();
  const addButton = useRef<HTMLButtonElement>(null);
  const laid = useLoaded(async () => ({ entries, faces: await loadPlainFaces({ faces: [], entries }) }), [entries]);
  useLayoutEffect(holdUpdates, []);
  const languages = [0, 1].map((side) => entries.find(({ sides }) => sides[side]!.lang)?.sides[side]!.lang);
  const change = (part: Partial<WordDeck>): void => void putWordDeck({ ...deck, ...part });
  const placeOf = (entry: Entry): number => entries.findIndex((other) => other.id === entry.id);

  function keep(entry: Entry, photos: Unstamped<Photo>[]): void {
    const place = placeOf(entry);
    void putWordDeck({ ...deck, entries: place < 0 ? [...entries, entry] : entries.with(place, entry) }, photos);
    setEdited(undefined);
  }

  function remove(entry: Entry, name: string): void {
    change({ entries: entries.toSpliced(placeOf(entry), 1) });
    setEdited(undefined);
    announce(t`${name} removed.`);
    // Once the dialog has gone, and with it the card that it would give the focus back to.
    requestAnimationFrame(() => addButton.current?.focus({ preventScroll: true }));
  }

  function deleteDeck(): Promise<Binned> {
    const removing = removeWordDeck(deck);
    replaceRoute(linkTo('decks'));
    return removing;
  }

  const done = (
    <a class="button honey" href={linkTo('decks', { deck: id })}>
      <Icon name="check" />
      {t`Done`}
    </a>
  );
  return (
    <Page title={t`Edit deck`} class="decks" tools={done}>
      <div class="with-aside">
        <div class="deck-column">
          {entries.length < MOST_ENTRIES ? (
            <div class="buttons deck-tools">
              <button ref={addButton} type="button" class="button" onClick={() => setEdited(blankEntry(languages))}>
                <Icon name="plus" />
                {t`Add a pair`}
              </button>
              <a class="button" href={linkTo('decks', { new: 'words', to: id })}>{t`Add a list`}</a>
            </div>
          ) : (
            <p>{refusalText('tooMany')}</p>
          )}
          <p class="soft">{t`Tap a pair to change it, or to put a photo on a side.`}</p>
          <EntryCards label={countText({ faces: [], entries })} faces={laid?.faces ?? []}>
            {(face, place) => (
              <button
                type="button"
                aria-label={`${face.name} – ${face.twin!.name}`}
                onClick={() => setEdited(laid!.entries[place])}
              >
                <Sides of={face} />
              </button>
            )}
          </EntryCards>
        </div>
        <div class="section panel">
          <label class="labelled">
            <span class="row-title">{t`Deck name`}</span>
            <NameField label={t`Deck name`} name={deck.name} onName={(name) => change({ name })} />
          </label>
          {entries.length > 0 && (
            <SideLanguages
              languages={languages}
              onChange={(side, tag) => change({ entries: withLanguages(entries, languages.with(side, tag)) })}
              onSwap={() => change({ entries: entries.map(swapped) })}
            />
          )}
          <Switch
            label={t`Capital letters matter`}
            hint={t({
              message: 'Lets “Turkey” and “turkey” lie on one table.',
              comment: 'Use two words of your language that differ only by a capital',
            })}
            on={!!deck.keepsCase}
            onChange={(keepsCase) => change({ keepsCase })}
          />
          <DeleteDeck name={deck.name} remove={deleteDeck} />
        </div>
      </div>
      {edited && (
        <EntryDialog
          entry={edited}
          others={entries.filter((other) => other.id !== edited.id)}
          onKeep={keep}
          onRemove={placeOf(edited) < 0 ? undefined : (name) => remove(edited, name)}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Page>
  );
}

function StoredDeck({ id }: { id: string }): VNode {
  const deck = wordDecks.get(id);
  if (deck) return <WordEditor deck={deck} />;
  return <Page title={t`Edit deck`}>{t`That deck is not on this device.`}</Page>;
}

export async function openEditor(id: string): Promise<VNode | undefined> {
  await wordDecks.ready();
  return (
    wordDecks.get(id) && (
      <Guarded key={`edit/${id}`}>
        <StoredDeck id={id} />
      </Guarded>
    )
  );
}
