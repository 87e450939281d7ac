import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { clockText, dateText } from '../../language/format.ts';
import { countGames, daysInARow, recentRows } from '../../storage/history.ts';
import { type BoardName, boardPath } from '../../storage/index-keys.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Figure } from '../../ui/Figure.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { playerSeat } from '../players/company.ts';
import { linkTo } from '../route.ts';
import { Chart, timeTicks } from './Chart.tsx';
import { smoothed } from './tallies.ts';
import { useResults } from './use-results.ts';

const GAMES_SHOWN = 20;

/** Beside a board: how one player's latest games on it went. */
export function RecentGames({ player, board }: { player: string; board: BoardName }): VNode {
  const path = boardPath(board);
  const [rows = [], games = 0, days = 0] =
    useResults(
      () => Promise.all([recentRows(player, path, GAMES_SHOWN), countGames(player), daysInARow(player)]),
      [player, path],
    ) ?? [];
  const seat = playerSeat(player);
  const dots = rows.toReversed().map(({ result, seat }, x) => ({ x, y: result.scores[seat]!.time }));
  const line = smoothed(dots);
  const isQuicker = dots.length > 3 && line.at(-1)!.y < line[0]!.y * 0.95;
  const dateAt = (index: number): string => dateText(rows.at(index)!.result.finishedAt);
  return (
    <aside class="recent-games section panel">
      <h2>
        <Avatar of={seat} />
        {isQuicker ? t`${{ name: seat.name }} is getting quicker` : t`${{ name: seat.name }}’s latest games`}
      </h2>
      {dots.length > 1 ? (
        <Chart
          title={t`Time`}
          dots={dots}
          line={line}
          ticks={timeTicks(dots)}
          write={clockText}
          ends={[dateAt(-1), dateAt(0)]}
        />
      ) : (
        <p class="chart-waits soft">{t`After two games, a chart shows here.`}</p>
      )}
      <div class="figures">
        <Figure value={games} label={plural(games, { one: 'game', other: 'games' })} />
        <Figure value={days} label={plural(days, { one: 'day in a row', other: 'days in a row' })} />
      </div>
      <a class="button" href={linkTo('progress', { player })}>
        <Icon name="chart" />
        {t`Progress`}
      </a>
    </aside>
  );
}
