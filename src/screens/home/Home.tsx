import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { offline } from '../../device/offline.ts';
import { games } from '../../games/index.ts';
import { language } from '../../language/language.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { currentPlayer } from '../../storage/players.ts';
import { outsideChanges } from '../../storage/writing.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Icon, RoundLink } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { portraitOf } from '../portrait.ts';
import { Extras } from './Extras.tsx';
import { GameTile } from './GameTile.tsx';
import './home.css';
import { InstallButton } from './InstallButton.tsx';

export const OFFLINE_TEXTS = {
  loading: msg`Getting ready for offline play…`,
  ready: msg`Ready for offline play`,
  insecure: msg`Games are saved here, but installing and offline play need an https address.`,
  unsupported: msg`This browser cannot keep the app for offline play.`,
};

export function Home({ unknownPath }: { unknownPath: string }): VNode {
  const player = currentPlayer();
  const facts = useLoaded(
    // Home is whole without them.
    async () => (await import('./facts.tsx').catch(() => undefined))?.readFacts(player),
    [player?.id, outsideChanges.value, language.value],
  );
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
          <GameTile key={game.id} game={game}>
            {facts?.games[game.id]!.note}
          </GameTile>
        ))}
      </ul>
      <Extras facts={facts} showsMeasures={!player || (player.showClock && player.showStars)} />
      <footer>
        <p class="soft" role="status">
          {offline.value === 'ready' && <Icon name="check" />}
          {offline.value !== 'unknown' && t(OFFLINE_TEXTS[offline.value])}
        </p>
        <InstallButton />
      </footer>
    </main>
  );
}
