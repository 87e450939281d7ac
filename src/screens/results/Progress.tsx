import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameById, games } from '../../games/index.ts';
import type { Kit } from '../../games/kit.ts';
import { type Bests, readBests } from '../../storage/boards.ts';
import { allRows, daysInARow } from '../../storage/history.ts';
import { type BoardName, boardOf, boardPath } from '../../storage/index-keys.ts';
import { currentPlayer } from '../../storage/players.ts';
import type { Row } from '../../storage/results.ts';
import { players } from '../../storage/shelves.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Figure } from '../../ui/Figure.tsx';
import { Page, Section } from '../Page.tsx';
import { botSeat, playerSeat } from '../players/company.ts';
import { linkTo, replaceRoute, type Route } from '../route.ts';
import { BestFigures } from './Bests.tsx';
import { COMPANY_NAMES } from './board-names.ts';
import { PlayerChoice } from './PlayerChoice.tsx';
import './progress.css';
import { groupBy, rivalries, type Rivalry } from './tallies.ts';
import { loadKits, useResults } from './use-results.ts';
import { Weeks } from './Weeks.tsx';

interface History {
  rows: Row[];
  days: number;
  /** The most played first. */
  boards: { board: BoardName; rows: Row[]; bests: Bests }[];
  rivals: Rivalry[];
}

async function readHistory(player: string): Promise<History> {
  const [rows, days] = await Promise.all([allRows(player), daysInARow(player)]);
  const groups = groupBy(rows, ({ result }) => boardPath(boardOf(result))).sort(
    (one, other) => other.length - one.length,
  );
  const boards = await Promise.all(
    groups.map(async (own) => {
      const board = boardOf(own[0]!.result);
      return { board, rows: own, bests: await readBests(player, board) };
    }),
  );
  return { rows, days, boards, rivals: rivalries(rows) };
}

function Rivals({ rivals }: { rivals: Rivalry[] }): VNode {
  return (
    <ul class="rivals">
      {rivals.map(({ rival, wins, games }) => {
        const seat = 'bot' in rival ? botSeat(rival.bot) : playerSeat(rival.player);
        return (
          <li>
            <Avatar of={seat} />
            <bdi>{seat.name}</bdi>{' '}
            <span class="soft">{t`${plural(wins, { one: '# win', other: '# wins' })} in ${plural(games, { one: '# game', other: '# games' })}`}</span>
            <i style={{ '--share': `${(100 * wins) / games}%` }} />
          </li>
        );
      })}
    </ul>
  );
}

function Details({ player, history, kits }: { player: string; history: History; kits: Record<string, Kit> }): VNode {
  const { rows, boards, rivals } = history;
  const [path, setPath] = useState('');
  const charted = boards.find(({ board }) => boardPath(board) === path) ?? boards[0]!;
  const nameOf = ({ game, size, company }: BoardName): string =>
    [gameById(game)!.name(), kits[game]!.sizeName(size), t(COMPANY_NAMES[company])].join(' · ');
  return (
    <>
      <Section title={t`Over the weeks`}>
        <Choice
          title={t({ message: 'Board', comment: 'One list of the leaderboard' })}
          hideTitle
          look="pills"
          value={boardPath(charted.board)}
          onChange={setPath}
          options={boards.map(({ board }) => ({ value: boardPath(board), label: nameOf(board) }))}
        />
        <Weeks rows={charted.rows} />
      </Section>
      <div class="columns">
        <Section title={t`Personal bests`}>
          {boards.map(({ board, rows, bests }) => (
            <a class="personal-best" href={linkTo('leaderboard', { ...board, player })}>
              <span>
                <b>{nameOf(board)}</b>{' '}
                <small class="soft">{plural({ games: rows.length }, { one: '# game', other: '# games' })}</small>
              </span>
              <BestFigures game={gameById(board.game)!} bests={bests} />
            </a>
          ))}
        </Section>
        {rivals.length > 0 && (
          <Section title={t`Rivals`}>
            <Rivals rivals={rivals} />
          </Section>
        )}
      </div>
      {games.map(({ id, name }) => {
        const { Collection } = kits[id]!;
        const prizes = rows.flatMap(({ result, seat }) => (result.game === id && result.scores[seat]!.prize) || []);
        return (
          Collection && (
            <Section title={name()}>
              <Collection prizes={prizes} />
            </Section>
          )
        );
      })}
    </>
  );
}

function Progress({ player, kits }: { player: string; kits: Record<string, Kit> }): VNode {
  const history = useResults(() => readHistory(player), [player]);
  const seat = playerSeat(player);
  const wins =
    history?.rows.filter(({ result, seat }) => result.scores.length > 1 && result.scores[seat]!.won).length ?? 0;
  return (
    <Page
      title={t`Progress`}
      class="progress"
      tools={<PlayerChoice player={player} onChange={(id) => replaceRoute(linkTo('progress', { player: id }))} />}
    >
      {history?.rows.length === 0 && (
        <div class="message panel">
          <img src={seat.picture} alt="" />
          <p>{t`No games yet. Finish one, and it shows here.`}</p>
          <a class="button honey big" href="#/">
            {t`Choose a game`}
          </a>
        </div>
      )}
      {!!history?.rows.length && (
        <>
          <section class="progress-summary panel">
            <Avatar of={seat} />
            <h2 dir="auto">{seat.name}</h2>
            <div class="figures">
              <Figure
                value={history.rows.length}
                label={plural({ games: history.rows.length }, { one: 'game', other: 'games' })}
              />
              <Figure value={wins} label={plural(wins, { one: 'win with company', other: 'wins with company' })} />
              <Figure
                value={history.days}
                label={plural({ days: history.days }, { one: 'day in a row', other: 'days in a row' })}
              />
            </div>
          </section>
          <Details player={player} history={history} kits={kits} />
        </>
      )}
    </Page>
  );
}

export async function open({ query }: Route): Promise<VNode> {
  const player = players.get(query.get('player')) ?? currentPlayer();
  return <Progress player={player?.id ?? ''} kits={await loadKits()} />;
}
