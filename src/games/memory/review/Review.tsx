import { t } from '@lingui/core/macro';
import owl from 'picture:owl';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { ReviewProps } from '../../kit.ts';
import type { CoachedGame } from '../coach/coached-game.ts';
import { costliest, type Prices } from '../coach/prices.ts';
import { askCoach } from '../coach/tip.tsx';
import type { Table } from '../table.ts';
import { Choices } from './Choices.tsx';
import { Coaching } from './Coaching.tsx';
import { reviewMoves } from './marks.tsx';
import { MoveStrip } from './MoveStrip.tsx';
import { Replay } from './Replay.tsx';
import './review.css';
import type { Reviewed } from './reviewed.ts';
import { Summary } from './Summary.tsx';

/** The move that cost a person most; with open cards, the first miss. */
function openingMove({ setup, moves }: Table, prices: Prices | undefined): number {
  const costs = moves.map(({ seat, end }, move) => {
    if (setup.open) return { cost: Number(end === 'miss') };
    return { cost: setup.seats[seat]!.bot ? 0 : (prices?.moves[move]!.cost ?? 0) };
  });
  return costliest(costs) ?? 0;
}

export function Review({ game, ...finished }: ReviewProps<Table> & { game: CoachedGame }): VNode {
  const { state } = finished;
  const moves = useMemo(() => reviewMoves(state), [state]);
  const answer = useLoaded(async (signal) => ({ prices: await askCoach(state, game.points, signal) }), [state]);
  const prices = answer?.prices;
  const [chosen, choose] = useState<number>();
  const root = useRef<HTMLDivElement>(null);

  function show(index: number): void {
    choose(Math.min(moves.length - 1, Math.max(0, index)));
    root.current!.querySelector('.review-replay')!.scrollIntoView({ block: 'nearest' });
  }

  const reviewed: Reviewed = { ...finished, moves, prices, index: chosen ?? openingMove(state, prices), show };
  return (
    <div class="review" ref={root}>
      <Replay {...reviewed} />
      <div class="review-notes">
        {!state.setup.open && (
          <section class="review-coaching panel" aria-busy={!answer}>
            {prices ? (
              <Coaching {...reviewed} prices={prices} />
            ) : (
              <p class="review-waiting" role={answer && 'alert'}>
                <img src={owl} alt="" />
                {answer ? t`The coach could not start. Reload to try again.` : t`The coach is thinking…`}
              </p>
            )}
          </section>
        )}
        {!state.setup.open && <Summary {...reviewed} game={game} />}
        <MoveStrip {...reviewed} />
        {!!prices?.choices.length && <Choices {...reviewed} prices={prices} />}
      </div>
    </div>
  );
}
