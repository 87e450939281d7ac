import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { games } from '../../games/index.ts';
import type { Game } from '../../games/kit.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import type { Player } from '../../storage/formats.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { RoundLink } from '../../ui/Icon.tsx';
import { portraitOf } from '../people/portrait.ts';
import { Extras } from './Extras.tsx';
import type { Facts } from './facts.tsx';
import { GameTile, type Offer } from './GameTile.tsx';
import './home.css';

interface HomeViewProps {
  unknownPath?: string;
  player?: Player;
  offerOf?(game: Game): Offer | undefined;
  facts?: Facts;
  /** The footer. */
  children?: ComponentChildren;
}

/** It reads neither storage nor the device, so the build can draw it too: as the page's first frame. */
export function HomeView({ unknownPath, player, offerOf, facts, children }: HomeViewProps): VNode {
  return (
    <main class="page home">
      <header>
        <img src={pictureUrl('bear')} alt="" />
        <h1 tabIndex={-1}>Card Den</h1>
        <a class="who" href="#/players">
          {player && <Avatar of={portraitOf(player)} />}
          <span class={player && 'unseen'}>{t`Players`}</span>
          {player && <bdi translate={false}>{player.name}</bdi>}
        </a>
        <RoundLink icon="settings" label={t`Settings`} href="#/settings" />
      </header>
      {unknownPath && (
        <p role="alert">{t`There is nothing at “${{ link: unknownPath.slice(0, 40) }}”. Here is Home.`}</p>
      )}
      <ul class="game-tiles">
        {games.map((game) => (
          <GameTile key={game.id} game={game} offer={offerOf?.(game)} company={facts?.games[game.id]!.company}>
            {facts?.games[game.id]!.note}
          </GameTile>
        ))}
      </ul>
      <Extras facts={facts} showsMeasures={!player || (player.showClock && player.showStars)} />
      <footer>{children}</footer>
    </main>
  );
}
