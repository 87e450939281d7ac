import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import { currentPlayer, latestSave } from '../../storage/players.ts';
import { Cover } from '../../ui/Cover.tsx';
import { linkTo, pushRoute } from '../route.ts';

function continueText([done, of]: [number, number]): string {
  return done ? t`Continue · ${done} of ${of}` : t`Continue`;
}

/** The whole tile is the link. Its `children` lie over the cover, so they move nothing when they arrive. */
export function GameTile({ game, children }: { game: Game; children: ComponentChildren }): VNode {
  const save = latestSave(game.id);
  const progress = save && !save.result ? save.progress : undefined;
  const favourite = currentPlayer()?.favourite;
  const startsAtOnce = !progress && favourite?.game === game.id;

  function start(event: Event): void {
    event.preventDefault();
    void import('./favourite.ts').then(({ startFavourite }) => startFavourite(game, favourite!));
  }

  return (
    <li class="game-tile panel">
      <a href={linkTo(game.path)} onClick={startsAtOnce ? start : undefined}>
        <span class="game-cover" aria-hidden="true">
          <Cover of={game.cover} />
        </span>
        <h2>{game.name()}</h2>
        <p class="soft">{game.tagline()}</p>
        <span class={progress || startsAtOnce ? 'button honey' : 'button'}>
          {progress ? continueText(progress) : t`Play`}
        </span>
      </a>
      {(progress || startsAtOnce) && (
        <button type="button" class="button" onClick={() => pushRoute(linkTo(`${game.path}/new`))}>
          {t`New game`}
        </button>
      )}
      {children}
    </li>
  );
}
