import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { readyIds } from '../../decks/ready-made.ts';
import { games } from '../../games/index.ts';
import type { Game } from '../../games/kit.ts';
import { setting } from '../../storage/settings.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Guarded } from '../lock/guard.tsx';
import { Page } from '../Page.tsx';
import { pass, passOn, useDrop } from '../passing-files.ts';
import { linkTo, pushRoute } from '../route.ts';
import type { Deck } from '../../decks/deck.ts';
import { builtInDecks, resolveDeck, resolveOwnDecks } from '../../decks/resolve.ts';
import { useStored } from '../use-stored.ts';
import { byName } from './options.tsx';
import { DeckShelf } from './DeckShelf.tsx';
import { OwnPhotos } from './photos/OwnPhotos.tsx';

interface OverviewProps {
  query: URLSearchParams;
  /** As they were when the page opened. */
  firstOwn: Deck[];
  readyMade: Deck[];
  /** The games that use a deck. */
  withDecks: Game[];
  /** Why the deck that a link asked for is not shown. */
  problem?: string;
}

function Overview({ query, firstOwn, readyMade, withDecks, problem }: OverviewProps): VNode {
  const photos = useRef<HTMLElement>(null);
  useEffect(() => void (query.get('at') === 'photos' && photos.current!.scrollIntoView()), []);
  useDrop(async ([file]) => (await passOn(file!)) || pass(file!, 'list'));
  const own = useStored(resolveOwnDecks, [], firstOwn)!.toSorted(byName);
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
          <DeckShelf decks={own} />
        </>
      )}
      <h2>{t`Ready-made decks`}</h2>
      <DeckShelf decks={readyMade} />
      <section ref={photos} class="own-photos">
        <h2>{t`Own photos`}</h2>
        <Guarded isSection>
          <OwnPhotos decks={own.filter(({ isPictures }) => isPictures)} wanted={query.get('of')} games={withDecks} />
        </Guarded>
      </section>
    </Page>
  );
}

export async function openOverview(query: URLSearchParams, problem?: string): Promise<VNode> {
  const [made, rules, own] = await Promise.all([
    Promise.all(readyIds(setting('deck')).map(resolveDeck)),
    Promise.all(games.map((game) => game.loadRules())),
    resolveOwnDecks(),
  ]);
  return (
    <Overview
      key={String(query)}
      query={query}
      firstOwn={own}
      readyMade={[...made.filter((deck) => !!deck), ...builtInDecks()]}
      withDecks={games.filter((_, place) => rules[place]!.countFaces)}
      problem={problem}
    />
  );
}
