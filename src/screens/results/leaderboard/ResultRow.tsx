import { t } from '@lingui/core/macro';
import gold from 'picture:1st-place-medal';
import silver from 'picture:2nd-place-medal';
import bronze from 'picture:3rd-place-medal';
import trophy from 'picture:trophy';
import type { VNode } from 'preact';
import { gameById } from '../../../games/index.ts';
import { kindOf, type Measure } from '../../../games/measures.ts';
import { clockText, dateText, decimalText } from '../../../language/format.ts';
import type { PlacedRow } from '../../../storage/boards.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { RoundButton } from '../../../ui/Icon.tsx';
import { Stars } from '../../../ui/Stars.tsx';
import { detailText } from '../measures.ts';
import { playerSeat } from '../../players/company.ts';
import './result-row.css';
import type { Shown } from '../shown.ts';

const MEDALS = [gold, silver, bronze];

interface ResultRowProps {
  row: PlacedRow;
  order: Measure[];
  /** Of all the rows on show. Two that differ within one second need their tenths. */
  times: number[];
  shown: Shown;
  isLatest: boolean;
  onOptions(): void;
}

function tenthsText(time: number, times: readonly number[]): string {
  const isClose = times.some((other) => other !== time && Math.floor(other / 1000) === Math.floor(time / 1000));
  return isClose ? decimalText(Math.floor((time % 1000) / 100) / 10, 1).slice(1) : '';
}

export function ResultRow({ row, order, times, shown, isLatest, onOptions }: ResultRowProps): VNode {
  const { result, seat, place } = row;
  const game = gameById(result.game)!;
  const score = result.scores[seat]!;
  const player = playerSeat(result.players[seat]);
  const { name } = player;
  const medal = score.won && place && MEDALS[place - 1];
  const win = score.won && result.scores.length > 1 && !result.setup.team && <img src={trophy} alt={t`won`} />;
  const unranked = result.setup.seats[seat]!.helped ? t`helped` : result.practice[seat] && t`practice`;
  const measures = order.filter((measure) => shown.showClock || !kindOf(game, measure).isTime);
  const time = shown.showClock ? clockText(score.time) : dateText(result.finishedAt);
  // The spaces keep the cells apart for whoever reads the row as text.
  return (
    <li class="result" data-testid="result" aria-current={isLatest ? 'true' : undefined}>
      <b class="result-place">
        {medal && <img src={medal} alt="" />}
        {!place && win ? win : <span class={medal ? 'unseen' : undefined}>{place ?? '–'}</span>}
      </b>{' '}
      <Avatar of={player} />
      <span class="result-name">
        <bdi translate={false}>{name}</bdi> {place && win} {unranked && <small>{unranked}</small>}{' '}
        {isLatest && <span class="unseen">{t`latest`}</span>}
      </span>{' '}
      {shown.showStars && <Stars count={score.stars} />}{' '}
      {shown.showClock && (
        <b class="result-time">
          <bdi dir="ltr">
            {time}
            <small>{tenthsText(score.time, times)}</small>
          </bdi>
        </b>
      )}{' '}
      <span class="result-detail">{detailText(game, measures, score)}</span>{' '}
      <span class="result-date">
        <bdi>{dateText(result.finishedAt)}</bdi>
      </span>
      <RoundButton icon="more" label={t`Options for ${name}, ${time}`} onClick={onOptions} />
    </li>
  );
}
