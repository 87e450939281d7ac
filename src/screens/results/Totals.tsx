import { plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { daysInARow } from '../../rewards/days.ts';
import type { Tally } from '../../rewards/tally.ts';
import { dayOf } from '../../storage/days.ts';
import { Figure } from '../../ui/Figure.tsx';

export function Totals({ tally, hasWins }: { tally: Tally; hasWins?: boolean }): VNode {
  const { games, wins } = tally;
  const days = daysInARow(tally, dayOf(new Date()));
  return (
    <div class="figures">
      <Figure value={games} label={plural(games, { one: 'game', other: 'games' })} />
      {hasWins && <Figure value={wins} label={plural(wins, { one: 'win with company', other: 'wins with company' })} />}
      <Figure value={days} label={plural(days, { one: 'day in a row', other: 'days in a row' })} />
    </div>
  );
}
