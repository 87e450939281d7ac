import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game } from '../../../games/kit.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { SmallCover } from '../../parts/SmallCover.tsx';
import { linkTo, pushRoute } from '../../route.ts';

/** The ways to the set-ups of the games that a deck suits. The first of them is the usual one. */
export function PlayIn({ deck, games, leads }: { deck: string; games: Game[]; leads: boolean }): VNode {
  const setUpOf = (game: Game): string => linkTo(`${game.path}/new`, { with: deck });
  if (!games[0]) return <p role="status">{t`To play, a deck needs two pairs that have no word in common.`}</p>;
  return (
    <>
      <button
        type="button"
        class={leads ? 'button honey big' : 'button big'}
        onClick={() => pushRoute(setUpOf(games[0]!))}
      >
        <Icon name="play" />
        {t`Play this deck`}
      </button>
      {games.length > 1 && (
        <div class="deck-games">
          {games.map((game) => (
            <a href={setUpOf(game)}>
              <SmallCover game={game} />
              {game.name()}
            </a>
          ))}
        </div>
      )}
    </>
  );
}
