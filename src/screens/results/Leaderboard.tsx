import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { games } from '../../games/index.ts';
import type { Game, Kit } from '../../games/kit.ts';
import { latestResult } from '../../storage/history.ts';
import { type BoardName, boardOf, boardPath } from '../../storage/index-keys.ts';
import { currentPlayer } from '../../storage/players.ts';
import { setting } from '../../storage/settings.ts';
import { notes, players } from '../../storage/shelves.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Page } from '../Page.tsx';
import { linkTo, replaceRoute, type Route } from '../route.ts';
import { COMPANY_NAMES } from './board-names.ts';
import { BoardRows } from './BoardRows.tsx';
import './leaderboard.css';
import { PlayerChoice } from './PlayerChoice.tsx';
import { RecentGames } from './RecentGames.tsx';

const COMPANIES = ['alone', 'together'] as const;

interface LeaderboardProps {
  game: Game;
  kit: Kit;
  board: BoardName;
  only?: string;
  /** Whether it shows the latest result's board, whichever that is. */
  followsLatest: boolean;
}

function Leaderboard({ game, kit, board, only, followsLatest }: LeaderboardProps): VNode {
  const player = only ?? currentPlayer()?.id;
  const show = (part: Partial<BoardName & { player: string }>): void =>
    replaceRoute(linkTo('leaderboard', { ...board, player: only, ...part }));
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
          onChange={(id) => show({ game: id, size: undefined })}
          options={games.map((one) => ({ value: one.id, label: one.name() }))}
        />
      }
    >
      <div class="board-choices">
        <Choice
          title={kit.sizeTitle()}
          hideTitle
          look="pills"
          value={board.size}
          onChange={(size) => show({ size })}
          options={game.sizes.map((size) => ({ value: size, label: kit.sizeName(size) }))}
        />
        <Choice
          title={t({ message: 'Company', comment: 'Whether a game was played alone or with others' })}
          hideTitle
          look="pills"
          value={board.company}
          onChange={(company) => show({ company })}
          options={COMPANIES.map((company) => ({ value: company, label: t(COMPANY_NAMES[company]) }))}
        />
        <PlayerChoice player={only ?? ''} hasEveryone onChange={(id) => show({ player: id })} />
      </div>
      <div class="board-panels">
        <BoardRows
          key={`${boardPath(board)}/${only}`}
          game={game}
          kit={kit}
          board={board}
          only={only}
          player={player}
        />
        {player && <RecentGames player={player} board={board} />}
      </div>
    </Page>
  );
}

export async function open({ query }: Route): Promise<VNode> {
  const followsLatest = !query.has('game');
  const latest = followsLatest ? await latestResult() : undefined;
  const asked = latest ? boardOf(latest) : Object.fromEntries(query);
  const game = games.find(({ id }) => id === asked.game) ?? games[0]!;
  const sizes = [asked.size, setting('choices')[game.id]?.size];
  const board: BoardName = {
    game: game.id,
    size: sizes.find((size) => game.sizes.includes(size!)) ?? game.defaultSize,
    company: asked.company === 'together' ? 'together' : 'alone',
  };
  const only = players.get(query.get('player'))?.id;
  return <Leaderboard game={game} kit={await game.load()} board={board} only={only} followsLatest={followsLatest} />;
}
