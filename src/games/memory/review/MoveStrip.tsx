import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Avatar } from '../../../ui/Avatar.tsx';
import { markNames, MarkSign, moveName } from './marks.tsx';
import './move-strip.css';
import type { Reviewed } from './reviewed.ts';

/** Against a perfect memory most moves cost something, and marking them all would single none out. */
const MOST_MARKED = 3;
const LEAST_MARKED_COST = 0.5;

export function MoveStrip({ state, seats, moves, prices, index, show }: Reviewed): VNode {
  const costly = (prices?.moves ?? [])
    .filter(({ seat, cost }) => !seats[seat]!.bot && cost >= LEAST_MARKED_COST)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, MOST_MARKED);
  return (
    <section class="review-moves panel">
      <h2 class="row-title">{t`Moves`}</h2>
      <ul class="review-legend">
        {markNames(state).map(([mark, name]) => (
          <li class={mark}>
            <MarkSign mark={mark} /> {name}
          </li>
        ))}
        {costly.length > 0 && <li data-costly>{t({ message: 'costly', comment: 'A move that cost much' })}</li>}
      </ul>
      <div class="review-strip">
        {moves.map((move, other) => (
          <button
            type="button"
            class={move.mark ?? undefined}
            data-costly={(prices && costly.includes(prices.moves[other]!)) || undefined}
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
