import { t } from '@lingui/core/macro';
import cards from 'picture:card-index-dividers';
import sun from 'picture:sun';
import trophy from 'picture:trophy';
import type { VNode } from 'preact';
import { games } from '../../games/index.ts';
import type { Game } from '../../games/kit.ts';
import { linkTo } from '../route.ts';
import type { Facts } from './facts.tsx';
import { SmallCover } from '../parts/SmallCover.tsx';

function DailyLink({ game, onClick }: { game: Game; onClick?(): void }): VNode {
  const label = `${t`Deal of the day`}: ${game.name()}`;
  return (
    <a href={linkTo('daily/play', { game: game.id })} title={label} onClick={onClick}>
      <SmallCover game={game} />
      <span class="unseen">{label}</span>
    </a>
  );
}

const words = (title: string, line?: string): VNode => (
  <div>
    <h2>{title}</h2>
    <p class="soft">{line}</p>
  </div>
);

interface ExtrasProps {
  facts?: Facts;
  showsMeasures: boolean;
}

/** What lies under the games. */
export function Extras({ facts, showsMeasures }: ExtrasProps): VNode {
  return (
    <div class="home-extras">
      <section class="home-extra home-decks panel">
        <a href="#/decks">
          <img src={cards} alt="" />
          {words(t`Decks`, t`Words, spelling and photos`)}
        </a>
        {facts?.due}
      </section>
      <section class="home-extra panel">
        <a href="#/daily">
          <img src={sun} alt="" />
          {words(t`Deal of the day`, facts?.days ?? t`The same for everyone`)}
        </a>
        <nav aria-label={t`Deal of the day`}>
          {games.map((game) => (
            <span key={game.id}>
              <DailyLink game={game} onClick={facts?.wakeVoices} />
              {facts?.games[game.id]!.tick}
            </span>
          ))}
        </nav>
      </section>
      <a class="home-extra panel" href="#/leaderboard">
        <img src={trophy} alt="" />
        {words(t`Leaderboard`, facts?.best ?? (showsMeasures ? t`Times and stars` : t`Everyone`))}
      </a>
      <a class="home-extra panel" href="#/progress">
        <i>{facts?.goal?.picture}</i>
        {words(t`Progress`, facts?.goal?.text)}
      </a>
    </div>
  );
}
