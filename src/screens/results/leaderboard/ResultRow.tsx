import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { clockText, dateText } from '../../../language/format.ts';
import type { PlacedRow } from '../../../storage/boards.ts';
import { RoundButton } from '../../../ui/Icon.tsx';
import { playerSeat } from '../../people/company.ts';
import { type RowLook, ScoreRow } from './ScoreRow.tsx';

interface ResultRowProps extends RowLook {
  row: PlacedRow;
  isLatest: boolean;
  onOptions(): void;
}

export function ResultRow({ row: { result, seat, place }, onOptions, ...look }: ResultRowProps): VNode {
  const [score, who] = [result.scores[seat]!, playerSeat(result.players[seat])];
  const [{ name }, time] = [who, look.shown.showClock ? clockText(score.time) : dateText(result.finishedAt)];
  return (
    <ScoreRow
      {...{ ...look, who, score, place }}
      isWin={score.won && result.scores.length > 1 && !result.setup.team}
      mark={result.setup.seats[seat]!.helped ? t`with hints` : result.practice[seat] && t`practice`}
      finishedAt={result.finishedAt}
    >
      <RoundButton icon="more" label={t`Options for ${name}, ${time}`} onClick={onOptions} />
    </ScoreRow>
  );
}
