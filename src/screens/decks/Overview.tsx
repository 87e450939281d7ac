import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Deck } from '../../decks/deck.ts';
import { isReadyMade } from '../../decks/entry.ts';
import { readyIds } from '../../decks/ready-made.ts';
import { builtInDecks, resolveDeck, resolveOwnDecks } from '../../decks/resolve.ts';
import { currentPlayer } from '../../storage/players.ts';
import { setting } from '../../storage/settings.ts';
import { readDueByDeck } from '../../study/due.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Page } from '../Page.tsx';
import { pass, passOn, useDrop } from '../passing-files.ts';
import { linkTo, pushRoute } from '../route.ts';
import { useStored } from '../use-stored.ts';
import { DeckShelf } from './DeckShelf.tsx';
import { byName } from '../deck-parts/options.tsx';

interface Shelves {
  own: Deck[];
  readyMade: Deck[];
  /** The current player's, by deck. */
  due: Map<string, number>;
}

async function readShelves(): Promise<Shelves> {
  const [own, due] = await Promise.all([resolveOwnDecks(), readDueByDeck(currentPlayer()?.id ?? '')]);
  const made = await Promise.all(
    [...new Set([...[...due.keys()].filter(isReadyMade), ...readyIds(setting('deck'))])].map(resolveDeck),
  );
  return { own: own.sort(byName), readyMade: [...made.filter((deck) => !!deck), ...builtInDecks()], due };
}

/** `problem`: why the deck that a link asked for is not shown. */
function Overview({ first, problem }: { first: Shelves; problem?: string }): VNode {
  useDrop(async ([file]) => (await passOn(file!)) || pass(file!, 'list'));
  const { own, readyMade, due } = useStored(readShelves, [], first)!;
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
        <button type="button" class="button" onClick={() => pushRoute(linkTo('decks', { new: 'photos' }))}>
          <Icon name="plus" />
          {t`New photo deck`}
        </button>
        <a class="button" href={linkTo('get')}>{t`Receive a deck`}</a>
        <a class="button" href={linkTo('class')}>{t`Class sheets`}</a>
      </div>
      {!own.length && (
        <p class="soft">{t`A word deck can be typed, pasted, or read from a spreadsheet or an Anki package.`}</p>
      )}
      {own.length > 0 && (
        <>
          <h2>{t`Own decks`}</h2>
          <DeckShelf decks={own} due={due} />
        </>
      )}
      <h2>{t`Ready-made decks`}</h2>
      <DeckShelf decks={readyMade} due={due} />
    </Page>
  );
}

export async function openOverview(problem?: string): Promise<VNode> {
  return <Overview first={await readShelves()} problem={problem} />;
}
