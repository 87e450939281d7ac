import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Deck } from '../../../decks/deck.ts';
import { distinctName } from '../../../decks/distinct-name.ts';
import { resolveDeck, resolveOwnDecks } from '../../../decks/resolve.ts';
import { holdUpdates } from '../../../device/offline.ts';
import type { Game } from '../../../games/kit.ts';
import { games } from '../../../games/index.ts';
import { newId } from '../../../storage/ids.ts';
import { setting } from '../../../storage/settings.ts';
import { Guarded } from '../../lock/guard.tsx';
import { Page } from '../../Page.tsx';
import { keep, linkTo, replaceRoute, type Route } from '../../route.ts';
import { useStored } from '../../use-stored.ts';
import { EditingDone } from '../EditingDone.tsx';
import { byName } from '../../deck-parts/options.tsx';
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

function OwnPhotos({ opened, withDecks }: { opened: Deck; withDecks: Game[] }): VNode {
  const stored = useStored(() => resolveDeck(opened.id), [], opened.isOwn ? opened : undefined);
  const intake = useMemo(() => new Intake(opened), []);
  // For the whole visit, since the device's picker hides the page while somebody chooses.
  useLayoutEffect(holdUpdates, []);
  // Leaving would stop the photos that are still going in.
  const done = stored && !intake.progress.value && <EditingDone deck={stored.id} />;
  return (
    <Page title={opened.isOwn ? t`Edit deck` : t`New photo deck`} class="decks" tools={done}>
      <PhotoEditor
        deck={stored ?? { ...opened, entries: [], isOwn: false }}
        intake={intake}
        games={withDecks}
        onDeleted={() => replaceRoute(linkTo('decks'))}
      />
    </Page>
  );
}

/** The deck that the link names, or a new one. With neither asked for, the one that was chosen last. */
export async function openPhotos(route: Route): Promise<VNode> {
  const [own, rules] = await Promise.all([resolveOwnDecks(), Promise.all(games.map((game) => game.loadRules()))]);
  const decks = own.filter(({ isPictures }) => isPictures).sort(byName);
  const withId = (wanted: unknown): Deck | undefined => decks.find(({ id }) => id === wanted);
  const named = withId(route.draft) ?? withId(route.query.get('of'));
  const usual = route.query.has('new') ? undefined : (withId(setting('deck')) ?? decks[0]);
  const opened = named ?? usual ?? newDeck(decks);
  // A reload comes back to a new deck, once that has been stored.
  keep(route, { draft: opened.id });
  return (
    <Guarded key={opened.id}>
      <OwnPhotos opened={opened} withDecks={games.filter((_, place) => rules[place]!.countFaces)} />
    </Guarded>
  );
}
