import { t } from '@lingui/core/macro';
import gold from 'picture:1st-place-medal';
import silver from 'picture:2nd-place-medal';
import bronze from 'picture:3rd-place-medal';
import trophy from 'picture:trophy';
import type { ComponentChildren, VNode } from 'preact';
import type { Score } from '../../../games/game.ts';
import type { Game, Seat } from '../../../games/kit.ts';
import { kindOf, type Measure } from '../../../games/measures.ts';
import { clockText, dateText, decimalText } from '../../../language/format.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Stars } from '../../../ui/Stars.tsx';
import { detailText, ranksByTime } from '../../parts/measures.ts';
import type { Shown } from '../shown.ts';
import './result-row.css';

const MEDALS = [gold, silver, bronze];

/** What all the rows of one board have in common. */
export interface RowLook {
  game: Game;
  order: Measure[];
  /** Of all the rows on show. Two that differ within one second need their tenths. */
  times: number[];
  shown: Shown;
}

interface ScoreRowProps extends RowLook {
  who: Seat;
  score: Score;
  place: number | null;
  /** Won against somebody. */
  isWin?: boolean;
  /** Why it has no place. */
  mark?: string | false;
  finishedAt?: number;
  isLatest?: boolean;
  /** A button at its end. */
  children?: ComponentChildren;
}

function tenthsText(time: number, times: readonly number[]): string {
  const isClose = times.some((other) => other !== time && Math.floor(other / 1000) === Math.floor(time / 1000));
  return isClose ? decimalText(Math.floor((time % 1000) / 100) / 10, 1).slice(1) : '';
}

/** Of its figures, the one that ranks it comes first, and is the bold one. */
export function ScoreRow({ game, order, times, shown, who, score, place, ...row }: ScoreRowProps): VNode {
  const medal = (score.won || game.ranking?.isWonByLuck) && place && MEDALS[place - 1];
  const win = row.isWin && <img src={trophy} alt={t`won`} />;
  const measures = order.filter((measure) => shown.showClock || !kindOf(game, measure).isTime);
  const detail = detailText(game, measures, score);
  const time = shown.showClock && (
    <bdi dir="ltr">
      {clockText(score.time)}
      <small>{tenthsText(score.time, times)}</small>
    </bdi>
  );
  const isByTime = ranksByTime(game, order);
  // The spaces keep the cells apart for whoever reads the row as text.
  return (
    <li
      class={isByTime ? 'result' : 'result by-detail'}
      data-testid="result"
      aria-current={row.isLatest ? 'true' : undefined}
    >
      <b class="result-place">
        {medal && <img src={medal} alt="" />}
        {!place && win ? win : <span class={medal ? 'unseen' : undefined}>{place ?? '–'}</span>}
      </b>{' '}
      <Avatar of={who} />
      <span class="result-name">
        <bdi translate={false}>{who.name}</bdi> {place && win} {row.mark && <small>{row.mark}</small>}{' '}
        {row.isLatest && <span class="unseen">{t`latest`}</span>}
      </span>{' '}
      {shown.showStars && <Stars count={score.stars} />} <b class="result-lead">{isByTime ? time : detail}</b>{' '}
      <span class="result-detail">{isByTime ? detail : time}</span>{' '}
      <span class="result-date">{row.finishedAt !== undefined && <bdi>{dateText(row.finishedAt)}</bdi>}</span>
      {row.children}
    </li>
  );
}
