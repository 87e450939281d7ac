import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { CardFace } from '../../../ui/CardFace.tsx';
import { range } from '../../lists.ts';
import type { Pool } from '../pool.tsx';
import { hasNumbers } from '../sizes.ts';
import { type CallerView, shownCall } from './rules.ts';

/** Every call has its place from the start: a number by its value, and anything else in the order of calling. */
export function CallsSoFar({ view, pool }: { view: CallerView; pool: Pool }): VNode {
  const { called, poolSize, size } = view;
  const isNumbers = hasNumbers(size);
  const columns = isNumbers ? 10 : Math.ceil(Math.sqrt(poolSize / 2));
  const groups = range(poolSize).map((place) => (isNumbers ? called.find((one) => one === place) : called[place]));
  return (
    <section class="caller-calls lotto-calls">
      <h2>{t({ message: 'Calls so far', context: 'Lotto' })}</h2>
      <ol class={isNumbers ? 'short' : undefined} style={{ '--columns': columns }}>
        {groups.map((group) =>
          group === undefined ? (
            <li class="lotto-chip" aria-hidden="true" />
          ) : (
            <li class="lotto-chip" aria-current={group === shownCall(view)}>
              <CardFace face={pool.calls[group]!} isNamed />
            </li>
          ),
        )}
      </ol>
    </section>
  );
}
