import { t } from '@lingui/core/macro';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { countText } from '../../decks/deck.ts';
import { faceOfEntry, loadPlainFaces } from '../../decks/faces.ts';
import { searchEntries } from '../../decks/search.ts';
import type { Face } from '../../pictures/pictures.ts';
import type { Entry } from '../../storage/formats.ts';
import { wordsOf } from '../../storage/sides.ts';
import { CardFace } from '../../ui/CardFace.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { announce } from '../announce.ts';
import './entry-cards.css';
import { Pager, usePaging } from './Pager.tsx';

const PAGE = 60;
/** Fewer are all in sight. */
const LEAST_TO_SEARCH = 13;
/** A longer text would be too small to read on a square card. */
const LONGEST_ON_SQUARE = 60;

/** On a page that has such a text, all are set alike. */
const Wordy = createContext(false);

function Side({ face }: { face: Face }): VNode {
  const isRunning = useContext(Wordy) && !face.url && !face.listening;
  return (
    <span class="side" data-testid="side">
      {isRunning ? (
        <span class="face running-text" data-side={face.side} dir="auto" lang={face.lang} translate={false}>
          {face.name}
        </span>
      ) : (
        <CardFace face={face} isNamed />
      )}
      {face.sound && !face.listening && (
        <span class="sound-mark" role="img" aria-label={t`Sound`}>
          <Icon name="sound" />
        </span>
      )}
    </span>
  );
}

/** An entry's two cards, side by side, over its note. */
export function Sides({ of: face, entry }: { of: Face; entry?: Entry }): VNode {
  return (
    <>
      {[face, face.twin ?? face].map((side) => (
        <Side face={side} />
      ))}
      {entry?.note && (
        <small class="entry-note" dir="auto" translate={false}>
          {entry.note}
        </small>
      )}
    </>
  );
}

interface EntryCardsProps<Shown extends Entry> {
  entries: readonly Shown[];
  isPictures?: boolean;
  /** For pictures that are not in storage. */
  loadFaces?(entries: Shown[]): Promise<Face[]>;
  /** Puts the search and the pages below the cards. */
  isPreview?: boolean;
  /** What stands for an entry in place of its bare `Sides`. */
  children?(face: Face, entry: Shown): ComponentChildren;
}

/** A deck laid out on the felt, a page at a time. Only that page's pictures are loaded. */
export function EntryCards<Shown extends Entry>(props: EntryCardsProps<Shown>): VNode {
  const { entries, isPictures, isPreview, children } = props;
  const { loadFaces = (some: Shown[]) => loadPlainFaces({ entries: some, isPictures }) } = props;
  const [typed, setTyped] = useState('');
  const hasSearch = entries.length >= LEAST_TO_SEARCH && !isPictures;
  const query = hasSearch ? typed : '';
  const found = useMemo(() => searchEntries(entries, query), [entries, query]);
  const paging = usePaging(found.length, PAGE);
  const page = useMemo(() => found.slice(paging.start, paging.end), [found, paging.start]);
  const hasPictures = page.some(({ sides }) => sides.some((side) => 'picture' in side));
  const withPictures = useLoaded(async () => hasPictures && { page, faces: await loadFaces(page) }, [page]);
  const laid = hasPictures ? withPictures || undefined : { page, faces: page.map((entry) => faceOfEntry(entry)) };
  const isWordy = page.some(({ sides }) => sides.some((side) => wordsOf(side).length > LONGEST_ON_SQUARE));
  const felt = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => felt.current!.scrollTo(0, 0), [paging.start, query]);

  useLayoutEffect(() => void (query && announce(countText(found.length))), [query]);

  function turn(by: number): void {
    paging.turn(by);
    if (felt.current!.getBoundingClientRect().top < 0) felt.current!.scrollIntoView();
  }

  const tools = (hasSearch || entries.length > PAGE) && (
    <div class="entry-tools">
      {hasSearch && (
        <input
          type="search"
          class="field"
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          aria-label={t`Search`}
          placeholder={t`Search`}
          value={typed}
          onInput={({ currentTarget }) => (setTyped(currentTarget.value), paging.rewind())}
        />
      )}
      <Pager {...paging} turn={turn} />
      {query && found.length <= PAGE && <span class="soft">{countText(found.length)}</span>}
    </div>
  );
  return (
    <div class="entry-pages">
      {!isPreview && tools}
      <ul
        ref={felt}
        class={isWordy ? 'entry-cards wordy' : 'entry-cards'}
        aria-label={countText(found.length)}
        tabIndex={0}
      >
        <Wordy.Provider value={isWordy}>
          {laid?.page.map((entry, place) => (
            <li data-testid="entry">
              {children ? children(laid.faces[place]!, entry) : <Sides of={laid.faces[place]!} entry={entry} />}
            </li>
          ))}
        </Wordy.Provider>
      </ul>
      {isPreview && tools}
    </div>
  );
}
