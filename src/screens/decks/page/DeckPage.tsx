import { t } from '@lingui/core/macro';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { orderOf, readyId } from '../../../decks/ready-made.ts';
import { currentPlayer } from '../../../storage/players.ts';
import { gamesSuitedBy } from '../../../decks/suited.ts';
import type { Game } from '../../../games/kit.ts';
import { type DeckStudy, readDeckStudy } from '../../../study/read.ts';
import { Icon, RoundLink } from '../../../ui/Icon.tsx';
import { Page } from '../../Page.tsx';
import { linkTo } from '../../route.ts';
import { SendDeck } from '../../sending/SendDeck.tsx';
import type { Deck } from '../../../decks/deck.ts';
import { resolveDeck } from '../../../decks/resolve.ts';
import { useStored } from '../../use-stored.ts';
import { EntryCards, Sides } from '../../deck-parts/EntryCards.tsx';
import { Select } from '../../parts/Select.tsx';
import { ExportList } from './ExportList.tsx';
import { NameSwitches } from './NameSwitches.tsx';
import { OffTable } from './OffTable.tsx';
import { PlayIn } from './PlayIn.tsx';
import { StageMark, StudyPanel } from '../../study/StudyPanel.tsx';

interface Shown {
  deck: Deck;
  games: Game[];
  study?: DeckStudy;
}

async function loadShown(id: string, player?: string): Promise<Shown | undefined> {
  const deck = await resolveDeck(id);
  if (!deck) return undefined;
  const [study, games] = await Promise.all([readDeckStudy(player, deck), gamesSuitedBy(deck)]);
  return { deck, games, study };
}

function editLink({ id, isOwn, isPictures }: Deck): string | undefined {
  return isOwn ? linkTo('decks', isPictures ? { at: 'photos', of: id } : { edit: id }) : undefined;
}

function Ingredients({ id, onChange }: { id: string; onChange(id: string): void }): VNode | null {
  const order = orderOf(id);
  if (!order) return null;
  return (
    <div class="field-pairs section panel">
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
  const { deck, games, study } =
    useStored(() => loadShown(id, wanted ?? currentPlayer()?.id), [id, wanted], first) ?? first;
  const edit = editLink(deck);

  function showOther(other: string): void {
    setId(other);
    // The same screen stays, and with it the focus. A reload then opens this deck.
    history.replaceState(history.state, '', linkTo('decks', { deck: other }));
  }

  return (
    <Page
      title={deck.name}
      class="decks"
      tools={<RoundLink icon="shelf" label={t`All decks`} href={linkTo('decks')} />}
    >
      <div class="with-aside leads">
        <div class="deck-column">
          <Ingredients id={id} onChange={showOther} />
          {study && <StudyPanel study={study} onPlayer={setWanted} />}
          <div class="section panel">
            <PlayIn deck={deck.id} games={games} leads={!study} />
            <OffTable deck={deck} />
            <div class="buttons">
              {deck.entries.length > 0 && (
                <a class="button" href={linkTo('print/deck', { deck: deck.id, player: wanted })}>
                  <img src={printer} alt="" />
                  {t`Print`}
                </a>
              )}
              <SendDeck key={deck.id} deck={deck.id} />
              {edit && (
                <a class="button" href={edit}>
                  <Icon name="edit" />
                  {t`Edit deck`}
                </a>
              )}
              {!deck.isPictures && <ExportList deck={deck} />}
            </div>
            <NameSwitches deck={deck} />
          </div>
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
