import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import { Cover } from '../../ui/Cover.tsx';
import { linkTo, pushRoute } from '../route.ts';

function continueText([done, of]: [number, number]): string {
  return done ? t`Continue · ${done} of ${of}` : t`Continue`;
}

/** A game to go on with, or one that is dealt at once. */
export interface Offer {
  progress?: [number, number];
  start?(): void;
}

interface GameTileProps {
  game: Game;
  offer?: Offer;
  /** Who plays the game that would be continued. It takes the tagline's room. */
  company?: ComponentChildren;
  /** They lie over the cover, so they move nothing when they arrive. */
  children: ComponentChildren;
}

/** The whole tile is the link. */
export function GameTile({ game, offer, company, children }: GameTileProps): VNode {
  function onClick(event: Event): void {
    if (!offer?.start) return;
    event.preventDefault();
    offer.start();
  }

  return (
    <li class={offer ? 'game-tile panel offering' : 'game-tile panel'}>
      <a href={linkTo(game.path)} onClick={onClick}>
        <span class="game-cover" aria-hidden="true">
          <Cover of={game.cover} />
        </span>
        <h2>{game.name()}</h2>
        <p class="soft">{game.tagline()}</p>
        {company}
        <span class={offer ? 'button honey' : 'button'}>
          {offer?.progress ? continueText(offer.progress) : t`Play`}
        </span>
      </a>
      {offer && (
        <button type="button" class="button" onClick={() => pushRoute(linkTo(`${game.path}/new`))}>
          {t`New game`}
        </button>
      )}
      {children}
    </li>
  );
}
