import { msg, plural, t } from '@lingui/core/macro';
import sun from 'picture:sun';
import trophy from 'picture:trophy';
import type { VNode } from 'preact';
import { offline } from '../../device/offline.ts';
import { games } from '../../games/index.ts';
import type { Game } from '../../games/kit.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { dealOfTheDay } from '../../storage/days.ts';
import { currentPlayer } from '../../storage/players.ts';
import { outsideChanges } from '../../storage/writing.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Cover } from '../../ui/Cover.tsx';
import { Icon, RoundLink } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { portraitOf } from '../portrait.ts';
import { linkTo } from '../route.ts';
import { GameTile } from './GameTile.tsx';
import './home.css';
import { InstallButton } from './InstallButton.tsx';

export const OFFLINE_TEXTS = {
  loading: msg`Getting ready for offline play…`,
  ready: msg`Ready for offline play`,
  insecure: msg`Games are saved here, but installing and offline play need an https address.`,
  unsupported: msg`This browser cannot keep the app for offline play.`,
};

function DailyLink({ game }: { game: Game }): VNode {
  const today = (): string => linkTo(game.path, { deal: dealOfTheDay() });
  const label = `${t`Deal of the day`}: ${game.name()}`;
  return (
    // Home may have been open since yesterday.
    <a href={today()} aria-label={label} title={label} onClick={({ currentTarget }) => (currentTarget.href = today())}>
      <span class="game-cover" aria-hidden="true">
        <Cover of={game.cover} />
      </span>
    </a>
  );
}

export function Home({ unknownPath }: { unknownPath: string }): VNode {
  const player = currentPlayer();
  const facts = useLoaded(
    // Home is whole without them.
    async () => player && (await import('./facts.ts').catch(() => undefined))?.readFacts(player.id),
    [player?.id, outsideChanges.value],
  );
  return (
    <main class="page home">
      <header>
        <img src={pictureUrl('bear')} alt="" />
        <h1 tabIndex={-1}>Card Den</h1>
        <a class="who" href="#/players">
          {player && <Avatar of={portraitOf(player)} />}
          <span class={player && 'unseen'}>{t`Players`}</span>
          {player && <bdi>{player.name}</bdi>}
        </a>
        <RoundLink icon="settings" label={t`Settings`} href="#/settings" />
      </header>
      {unknownPath && (
        <p role="alert">{t`There is nothing at “${{ link: unknownPath.slice(0, 40) }}”. Here is Home.`}</p>
      )}
      <ul class="game-tiles">
        {games.map((game) => (
          <GameTile key={game.id} game={game} />
        ))}
      </ul>
      <div class="home-extras">
        <a class="home-extra panel" href="#/leaderboard">
          <img src={trophy} alt="" />
          <div>
            <h2>{t`Leaderboard`}</h2>
            <p class="soft">
              {facts?.best
                ? t`Your best: ${{ time: facts.best.time }} in ${{ game: facts.best.game.name() }}`
                : t`Times and stars`}
            </p>
          </div>
        </a>
        <section class="home-extra panel">
          <img src={sun} alt="" />
          <div>
            <h2>{t`Deal of the day`}</h2>
            <p class="soft">
              {facts && facts.days > 1
                ? t`${plural({ days: facts.days }, { one: '# day', other: '# days' })} in a row`
                : t`The same for everyone`}
            </p>
          </div>
          <nav aria-label={t`Deal of the day`}>
            {games.map((game) => (
              <DailyLink key={game.id} game={game} />
            ))}
          </nav>
        </section>
      </div>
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
