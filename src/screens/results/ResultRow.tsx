import { t } from '@lingui/core/macro';
import gold from 'picture:1st-place-medal';
import silver from 'picture:2nd-place-medal';
import bronze from 'picture:3rd-place-medal';
import trophy from 'picture:trophy';
import type { VNode } from 'preact';
import { gameById } from '../../games/index.ts';
import type { Measure } from '../../games/measures.ts';
import { clockText, dateText } from '../../language/format.ts';
import type { PlacedRow } from '../../storage/boards.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { RoundButton } from '../../ui/Icon.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { detailText } from '../measures.ts';
import { playerSeat } from '../players/company.ts';

const MEDALS = [gold, silver, bronze];

interface ResultRowProps {
  row: PlacedRow;
  order: Measure[];
  isLatest: boolean;
  onOptions(): void;
}

export function ResultRow({ row: { result, seat, place }, order, isLatest, onOptions }: ResultRowProps): VNode {
  const score = result.scores[seat]!;
  const player = playerSeat(result.players[seat]);
  const medal = place && MEDALS[place - 1];
  const unranked = result.setup.seats[seat]!.helped ? t`helped` : result.practice[seat] && t`practice`;
  // The spaces keep the cells apart for whoever reads the row as text.
  return (
    <li class="result" data-testid="result" aria-current={isLatest ? 'true' : undefined}>
      <b class="result-place">
        {medal && <img src={medal} alt="" />}
        <span class={medal ? 'unseen' : undefined}>{place ?? '–'}</span>
      </b>{' '}
      <Avatar of={player} />
      <span class="result-name">
        <bdi>{player.name}</bdi> {score.won && result.scores.length > 1 && <img src={trophy} alt={t`won`} />}{' '}
        {unranked && <small>{unranked}</small>} {isLatest && <span class="unseen">{t`latest`}</span>}
      </span>{' '}
      <Stars count={score.stars} /> <b class="result-time">{clockText(score.time)}</b>{' '}
      <span class="result-detail">{detailText(gameById(result.game)!, order, score)}</span>{' '}
      <span class="result-date">{dateText(result.finishedAt)}</span>
      <RoundButton
        icon="more"
        label={t`Options for ${{ name: player.name }}, ${{ time: clockText(score.time) }}`}
        onClick={onOptions}
      />
    </li>
  );
}
