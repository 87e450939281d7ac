import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Avatar } from '../../../ui/Avatar.tsx';
import { markNames, MarkSign, moveName } from './marks.tsx';
import './move-strip.css';
import type { Reviewed } from './reviewed.ts';

/** From this cost on, a move is marked. */
const COSTLY = 1;

export function MoveStrip({ state, seats, moves, prices, index, show }: Reviewed): VNode {
  const isCostly = (move: number): boolean => (prices?.moves[move]!.cost ?? 0) >= COSTLY - 1e-9;
  return (
    <section class="review-moves panel">
      <h2 class="row-title">{t`Moves`}</h2>
      <ul class="review-legend">
        {markNames(state).map(([mark, name]) => (
          <li class={mark}>
            <MarkSign mark={mark} /> {name}
          </li>
        ))}
        {prices && <li data-costly>{t({ message: 'costly', comment: 'A move that cost much' })}</li>}
      </ul>
      <div class="review-strip">
        {moves.map((move, other) => (
          <button
            type="button"
            class={move.mark ?? undefined}
            data-costly={isCostly(other) || undefined}
            aria-label={moveName(state, other, move)}
            aria-pressed={other === index}
            onClick={() => show(other)}
          >
            {other + 1}
            {move.mark && <MarkSign mark={move.mark} />}
            {seats.length > 1 && <Avatar of={seats[move.seat]!} />}
          </button>
        ))}
      </div>
    </section>
  );
}
