import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { readyIds } from '../../decks/ready-made.ts';
import { games } from '../../games/index.ts';
import type { Game } from '../../games/kit.ts';
import { setting } from '../../storage/settings.ts';
import { decks } from '../../storage/shelves.ts';
import { wordDecks } from '../../storage/word-decks.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Guarded } from '../lock/guard.tsx';
import { Page } from '../Page.tsx';
import { linkTo, pushRoute } from '../route.ts';
import { type AnyDeck, builtInDecks, loadAnyDeck, ofPhotos } from '../../decks/any-deck.ts';
import { DeckShelf } from './DeckShelf.tsx';
import { OwnPhotos } from './photos/OwnPhotos.tsx';

interface OverviewProps {
  query: URLSearchParams;
  readyMade: AnyDeck[];
  /** The games that use a deck. */
  withDecks: Game[];
  /** Why the deck that a link asked for is not shown. */
  problem?: string;
}

function Overview({ query, readyMade, withDecks, problem }: OverviewProps): VNode {
  const photos = useRef<HTMLElement>(null);
  useEffect(() => void (query.get('at') === 'photos' && photos.current!.scrollIntoView()), []);
  const own = [...wordDecks.all.map((deck) => ({ ...deck, faces: [] })), ...decks.all.map(ofPhotos)];
  return (
    <Page title={t`Decks`} class="decks">
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="buttons deck-tools">
        <button type="button" class="button honey" onClick={() => pushRoute(linkTo('decks', { new: 'words' }))}>
          <Icon name="plus" />
          {t`New word deck`}
        </button>
        <a class="button" href={linkTo('get')}>{t`Receive a deck`}</a>
        <a class="button" href={linkTo('class')}>{t`Class sheets`}</a>
      </div>
      {own.length > 0 && (
        <>
          <h2>{t`Own decks`}</h2>
          <DeckShelf decks={own.sort((one, other) => one.name.localeCompare(other.name))} />
        </>
      )}
      <h2>{t`Ready-made decks`}</h2>
      <DeckShelf decks={readyMade} />
      <section ref={photos} class="own-photos">
        <h2>{t`Own photos`}</h2>
        <Guarded isSection>
          <OwnPhotos wanted={query.get('of')} games={withDecks} />
        </Guarded>
      </section>
    </Page>
  );
}

export async function openOverview(query: URLSearchParams, problem?: string): Promise<VNode> {
  const [made, rules] = await Promise.all([
    Promise.all(readyIds(setting('deck')).map(loadAnyDeck)),
    Promise.all(games.map((game) => game.loadRules())),
    wordDecks.ready(),
  ]);
  return (
    <Overview
      key={String(query)}
      query={query}
      readyMade={[...made.filter((deck) => !!deck), ...builtInDecks()]}
      withDecks={games.filter((_, place) => rules[place]!.countFaces)}
      problem={problem}
    />
  );
}
