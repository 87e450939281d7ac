import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import { latestSave } from '../../storage/players.ts';
import { Cover } from '../../ui/Cover.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { linkTo } from '../route.ts';

/** The whole tile is the link. */
export function GameTile({ game }: { game: Game }): VNode {
  const save = latestSave(game.id);
  const progress = save && !save.result ? save.progress : undefined;
  return (
    <li class="game-tile panel">
      <a href={linkTo(game.path)}>
        <span class="game-cover" aria-hidden="true">
          <Cover of={game.cover} />
        </span>
        <h2>{game.name()}</h2>
        <p class="soft">{game.tagline()}</p>
        <span class={progress ? 'button honey' : 'button'}>
          {progress ? t`Continue · ${{ done: progress[0] }} of ${{ of: progress[1] }}` : t`Play`}
        </span>
      </a>
      {progress && (
        <button type="button" class="button" onClick={() => location.assign(linkTo(`${game.path}/new`))}>
          <Icon name="plus" />
          {t`New game`}
        </button>
      )}
    </li>
  );
}
