import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { games } from '../../games/index.ts';
import { language } from '../../language/language.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { currentPlayer } from '../../storage/players.ts';
import { outsideChanges } from '../../storage/writing.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { RoundLink } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { portraitOf } from '../players/portrait.ts';
import { Extras } from './Extras.tsx';
import { GameTile } from './GameTile.tsx';
import './home.css';

export function Home({ unknownPath }: { unknownPath: string }): VNode {
  const player = currentPlayer();
  // Home is whole without what comes later.
  const later = useLoaded(() => import('./facts.tsx').catch(() => undefined), []);
  const facts = useLoaded(
    async () => later?.readFacts(player),
    [later, player?.id, outsideChanges.value, language.value],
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
      <footer>{later && <later.Footer />}</footer>
    </main>
  );
}
