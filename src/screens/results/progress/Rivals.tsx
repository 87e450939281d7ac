import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Level } from '../../../games/game.ts';
import type { Tally } from '../../../rewards/tally.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Section } from '../../Page.tsx';
import { botSeat, playerSeat } from '../../people/company.ts';

/** The games that a player won with each rival at the table, the most played rival first. */
export function Rivals({ rivals: { players, bots } }: Pick<Tally, 'rivals'>): VNode | null {
  const all = [
    ...Object.entries(players).map(([id, met]) => ({ seat: playerSeat(id), ...met })),
    ...Object.entries(bots).map(([level, met]) => ({ seat: botSeat(level as Level), ...met })),
  ].sort((one, other) => other.games - one.games);
  if (!all.length) return null;
  return (
    <Section title={t`Rivals`}>
      <ul class="rivals">
        {all.map(({ seat, wins, games }) => (
          <li>
            <Avatar of={seat} />
            <b>
              <bdi>{seat.name}</bdi>
            </b>{' '}
            <span class="soft">{t`${plural(wins, { one: '# win', other: '# wins' })} in ${plural(games, { one: '# game', other: '# games' })}`}</span>
            <i style={{ '--share': `${(100 * wins) / games}%` }} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
