import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Score } from '../../games/game.ts';
import { sum } from '../../games/lists.ts';
import { valueIn } from '../../games/measures.ts';
import { percentText } from '../../language/format.ts';
import { Figure } from '../../ui/Figure.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { figured, figureText } from '../parts/measures.ts';
import type { Ending, Finisher } from './ending.ts';

interface EndFiguresProps extends Ending {
  lead: Finisher;
  /** People share the win, so the figures are the whole table's and nobody's own. */
  isShared: boolean;
}

export function EndFigures({ game, scores, showClock, showStars, lead, isShared }: EndFiguresProps): VNode {
  const { won, stars, time, points, moves } = lead.score;
  const score: Score = isShared
    ? { won, stars, time, points, moves: moves && sum(scores.map((one) => one.moves!)) }
    : lead.score;
  const measures = figured(game, [...new Set(['time', ...game.ranking!.bests])]).filter(
    ({ isTime }) => showClock || !isTime,
  );
  return (
    <>
      {!won && (
        <bdi class="end-lead soft" translate={false}>
          {lead.who.name}
        </bdi>
      )}
      {showStars && <Stars count={stars} testId="stars" />}
      <div class="figures soft">
        {measures.map((shown) => (
          <Figure
            value={figureText(shown, valueIn(score, shown.measure))}
            label={shown.label()}
            testId={shown.measure}
          />
        ))}
        {score.chances !== undefined && <Figure value={percentText(score.used!, score.chances)} label={t`Recall`} />}
      </div>
    </>
  );
}
