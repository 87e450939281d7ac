import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { games } from '../../../games/index.ts';
import type { Game, Kit } from '../../../games/kit.ts';
import { sizesOfDeck } from '../../../games/sizes.ts';
import { type NamedBoard, readBoardsOf } from '../../../storage/boards.ts';
import { latestResult } from '../../../storage/history.ts';
import { type BoardName, boardOf, boardPath } from '../../../storage/index-keys.ts';
import { type Period, PERIODS } from '../../../storage/periods.ts';
import { currentPlayer } from '../../../storage/players.ts';
import { setting } from '../../../storage/settings.ts';
import { notes, players } from '../../../storage/shelves.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Page } from '../../Page.tsx';
import { linkTo, replaceRoute, type Route } from '../../route.ts';
import { BoardChoices, companiesOf } from './BoardChoices.tsx';
import { BoardRows } from './BoardRows.tsx';
import { gameOptions } from '../../parts/game-options.tsx';
import './leaderboard.css';
import { RecentGames } from './RecentGames.tsx';
import { shownTo } from '../shown.ts';

interface LeaderboardProps {
  game: Game;
  kit: Kit;
  board: BoardName;
  played: NamedBoard[];
  only?: string;
  period: Period;
  /** Whether it shows the latest result's board, whichever that is. */
  followsLatest: boolean;
}

function Leaderboard({ game, kit, board, played, only, period, followsLatest }: LeaderboardProps): VNode {
  const current = currentPlayer();
  const player = only ?? current?.id;
  // The board is everybody's, so only gentle play takes its times and stars away.
  const shown = shownTo(current?.gentle ? current : undefined);
  const show = (part: Partial<BoardName & { player: string; period: string }>): void =>
    replaceRoute(
      linkTo('leaderboard', { ...board, player: only, period: period === 'all' ? undefined : period, ...part }),
    );
  // A game finished in another window brings its board here.
  const latest = notes.get('latestResult')?.value;
  const [latestAtFirst] = useState(latest);
  useEffect(() => void (followsLatest && latest !== latestAtFirst && replaceRoute('#/leaderboard')), [latest]);
  return (
    <Page
      title={t`Leaderboard`}
      class="leaderboard"
      tools={
        <Choice
          title={t`Game`}
          hideTitle
          look="pills"
          value={game.id}
          onChange={(id) => show({ game: id, size: undefined, cards: undefined, deck: undefined })}
          options={gameOptions()}
        />
      }
    >
      <BoardChoices game={game} kit={kit} board={board} played={played} only={only} show={show} />
      <div class="board-panels">
        <BoardRows
          key={`${boardPath(board)}/${only}`}
          game={game}
          kit={kit}
          board={board}
          only={only}
          player={player}
          shown={shown}
          period={period}
          onPeriod={(next) => show({ period: next === 'all' ? undefined : next })}
        />
        {player && shown.showClock && <RecentGames player={player} board={board} />}
      </div>
    </Page>
  );
}

export async function open({ query }: Route): Promise<VNode> {
  const followsLatest = !query.has('game');
  const latest = followsLatest ? await latestResult() : undefined;
  const asked = latest ? boardOf(latest) : Object.fromEntries(query);
  const game = games.find(({ id }) => id === asked.game) ?? games[0]!;
  const [kit, played] = await Promise.all([game.load(), readBoardsOf(game.id)]);
  // Where every board is one deck's, there is no usual one: the last chosen deck's is the likeliest.
  const ofDecks = game.ranking!.isWonByLuck ? played.map(({ board }) => board) : [];
  const likeliest = ofDecks.find(({ deck }) => deck === (asked.deck ?? setting('deck'))) ?? ofDecks[0];
  const deck = asked.deck?.match(/^[\w-]{1,64}$/)?.[0] ?? likeliest?.deck;
  const sizes = [asked.size, likeliest?.size, setting('choices')[game.id]?.size];
  const board: BoardName = {
    game: game.id,
    size: sizes.find((size) => sizesOfDeck(game, deck).includes(size!)) ?? game.defaultSize,
    company: companiesOf(game).find((company) => company === asked.company) ?? 'alone',
    cards: asked.cards === 'open' && game.variants?.includes('open') ? 'open' : undefined,
    deck,
  };
  const period = PERIODS.find((one) => one === query.get('period')) ?? 'all';
  const only = players.get(query.get('player'))?.id;
  return (
    <Leaderboard
      game={game}
      kit={kit}
      board={board}
      played={played}
      only={only}
      period={period}
      followsLatest={followsLatest}
    />
  );
}
