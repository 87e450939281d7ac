import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { clockText } from '../../../language/format.ts';
import { newTally } from '../../../rewards/tally.ts';
import { plotLatest } from '../../../rewards/trend.ts';
import { type BoardName, boardPath, isWonByLuck } from '../../../storage/index-keys.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { playerSeat } from '../../people/company.ts';
import { linkTo } from '../../route.ts';
import { Chart, timeTicks } from '../../parts/Chart.tsx';
import { readTally } from '../../../commands/read-tally.ts';
import { Totals } from '../Totals.tsx';
import { useStored } from '../../use-stored.ts';

const GAMES_SHOWN = 20;

/** Beside a board: how one player's latest games on it went. */
export function RecentGames({ player, board }: { player: string; board: BoardName }): VNode {
  const tally = useStored(() => readTally(player), [player]) ?? newTally();
  const seat = playerSeat(player);
  const { name } = seat;
  const trend = tally.boards[boardPath(board)]?.trend;
  const plot = trend && plotLatest(trend.time, GAMES_SHOWN, Date.now());
  // Where luck decides how long a game takes, a shorter one proves nothing.
  const isQuicker =
    !isWonByLuck(board.game) && plot && plot.dots.length > 3 && plot.line.at(-1)!.y < plot.line[0]!.y * 0.95;
  return (
    <aside class="recent-games section panel">
      <h2>
        <Avatar of={seat} />
        {isQuicker ? t`${name} is getting quicker` : t`${name}’s latest games`}
      </h2>
      {plot ? (
        <Chart title={t`Time`} plot={plot} ticks={timeTicks(plot)} write={clockText} />
      ) : (
        <p class="chart-waits soft">{t`After two games, a chart shows here.`}</p>
      )}
      <Totals tally={tally} />
      <a class="button" href={linkTo('progress', { player })}>
        <Icon name="chart" />
        {t`Progress`}
      </a>
    </aside>
  );
}
