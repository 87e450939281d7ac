import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { mostGroupsIn } from '../../../decks/cards.ts';
import { orderOf, readyId } from '../../../decks/ready-made.ts';
import { currentPlayer } from '../../../storage/players.ts';
import { openCardsGame } from '../../../study/from-games.ts';
import { type DeckStudy, readDeckStudy } from '../../../study/read.ts';
import { Icon, RoundLink } from '../../../ui/Icon.tsx';
import { Page } from '../../Page.tsx';
import { linkTo, pushRoute } from '../../route.ts';
import { SendDeck } from '../../sending/SendDeck.tsx';
import type { Deck } from '../../../decks/deck.ts';
import { resolveDeck } from '../../../decks/resolve.ts';
import { useStored } from '../../use-stored.ts';
import { EntryCards, Sides } from '../EntryCards.tsx';
import { Select } from '../Select.tsx';
import { ExportList } from './ExportList.tsx';
import { NameSwitches } from './NameSwitches.tsx';
import { OffTable } from './OffTable.tsx';
import { StageMark, StudyPanel } from '../../study/StudyPanel.tsx';

interface Shown {
  deck: Deck;
  canBePlayed: boolean;
  study?: DeckStudy;
}

async function loadShown(id: string, player?: string): Promise<Shown | undefined> {
  const deck = await resolveDeck(id);
  if (!deck) return undefined;
  const study = await readDeckStudy(player, deck);
  return { deck, canBePlayed: mostGroupsIn(deck) >= Number(openCardsGame.sizes[0]), study };
}

function editLink({ id, isOwn, isPictures }: Deck): string | undefined {
  return isOwn ? linkTo('decks', isPictures ? { at: 'photos', of: id } : { edit: id }) : undefined;
}

function Ingredients({ id, onChange }: { id: string; onChange(id: string): void }): VNode | null {
  const order = orderOf(id);
  if (!order) return null;
  return (
    <div class="field-pairs">
      {order.ingredients.map(({ title, options }, place) => (
        <Select
          title={title}
          options={options}
          value={order.values[place]!}
          onChange={(value) => onChange(readyId({ ...order, values: order.values.with(place, value) }))}
        />
      ))}
    </div>
  );
}

function DeckPage({ first }: { first: Shown }): VNode {
  const [id, setId] = useState(first.deck.id);
  const [wanted, setWanted] = useState<string>();
  const { deck, canBePlayed, study } =
    useStored(() => loadShown(id, wanted ?? currentPlayer()?.id), [id, wanted], first) ?? first;
  const ofEntries = !deck.isPictures && deck;
  const edit = editLink(deck);

  function showOther(other: string): void {
    setId(other);
    // The same screen stays, and with it the focus. A reload then opens this deck.
    history.replaceState(history.state, '', linkTo('decks', { deck: other }));
  }

  const tools = (
    <>
      {edit && <RoundLink icon="edit" label={t`Edit deck`} href={edit} />}
      <RoundLink icon="shelf" label={t`All decks`} href={linkTo('decks')} />
    </>
  );
  return (
    <Page title={deck.name} class="decks" tools={tools}>
      <div class="with-aside leads">
        <div class="deck-column">
          <div class="section panel">
            <Ingredients id={id} onChange={showOther} />
            {canBePlayed ? (
              <button
                type="button"
                class="button honey big"
                onClick={() => pushRoute(linkTo(`${openCardsGame.path}/new`, { with: deck.id }))}
              >
                <Icon name="play" />
                {t`Play this deck`}
              </button>
            ) : (
              <p role="status">{t`To play, a deck needs two pairs that have no word in common.`}</p>
            )}
            <OffTable deck={deck} />
            <div class="buttons">
              <SendDeck key={deck.id} deck={deck.id} />
              {ofEntries && <ExportList deck={deck} />}
              {deck.entries.length > 0 && (
                <a class="button" href={linkTo('print/deck', { deck: deck.id, player: wanted })}>{t`Print`}</a>
              )}
            </div>
            <NameSwitches deck={deck} />
          </div>
          {study && <StudyPanel study={study} onPlayer={setWanted} />}
        </div>
        <EntryCards key={deck.id} entries={deck.entries} isPictures={deck.isPictures}>
          {(face, entry) => (
            <>
              <Sides of={face} entry={entry} />
              {study && <StageMark study={study} entry={entry} />}
            </>
          )}
        </EntryCards>
      </div>
    </Page>
  );
}

export async function openDeck(id: string): Promise<VNode | undefined> {
  const first = await loadShown(id, currentPlayer()?.id);
  return first && <DeckPage key={`deck/${id}`} first={first} />;
}
