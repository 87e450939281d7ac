import { plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { FaceTile } from '../../ui/CardFace.tsx';
import { Fan, Tile } from '../../ui/Tile.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { loadPlainFaces } from '../../decks/faces.ts';
import { linkTo } from '../route.ts';
import { countText, type Deck } from '../../decks/deck.ts';

function DeckLink({ deck, due }: { deck: Deck; due?: number }): VNode {
  const first = { isPictures: deck.isPictures, entries: deck.entries.slice(0, 1) };
  const face = useLoaded(() => loadPlainFaces(first), [JSON.stringify(first)])?.[0];
  return (
    <a class="deck-link panel" href={linkTo('decks', { deck: deck.id })}>
      <span class="deck-cover" aria-hidden="true">
        <Fan>
          {face ? <FaceTile face={face} /> : <Tile />}
          {face ? <FaceTile face={face.twin ?? face} /> : <Tile />}
        </Fan>
      </span>
      <b>
        <bdi translate={false}>{deck.name}</bdi>
      </b>{' '}
      <small class="soft">{countText(deck.entries.length)}</small>
      {due && <small class="deck-due">{plural(due, { one: '# due to study', other: '# due to study' })}</small>}
    </a>
  );
}

export function DeckShelf({ decks, due }: { decks: Deck[]; due: Map<string, number> }): VNode {
  return (
    <div class="deck-shelf">
      {decks.map((deck) => (
        <DeckLink key={deck.id} deck={deck} due={due.get(deck.id)} />
      ))}
    </div>
  );
}
