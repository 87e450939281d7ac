import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { listText, percentText } from '../../../language/format.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Figure } from '../../../ui/Figure.tsx';
import type { CoachedGame } from '../coach/coached-game.ts';
import { playWithPerfectMemory } from '../perfect-memory.ts';
import { countRecall } from '../recall.ts';
import type { Reviewed } from './reviewed.ts';

/** Each seat's Recall; a team has one. */
export function Summary({ state, seats, moves: played, game }: Reviewed & { game: CoachedGame }): VNode {
  const moves = useMemo(() => playWithPerfectMemory(game.rules, state.setup, game.risk).moves.length, [state]);
  const everybody = [...seats.keys()];
  return (
    <section class="review-recall panel">
      {(state.setup.team ? [everybody] : everybody.map((seat) => [seat])).map((side) => {
        const { used, chances } = countRecall(played.filter(({ seat }) => side.includes(seat)));
        return (
          <div class="review-seat">
            <span>
              {side.map((seat) => (
                <Avatar of={seats[seat]!} />
              ))}
            </span>
            <p>
              <bdi translate={false}>{listText(side.map((seat) => seats[seat]!.name))}</bdi>
              <small class="soft">{t`${used} of ${plural(chances, { one: '# chance', other: '# chances' })} used`}</small>
            </p>
            <Figure value={percentText(used, chances)} label={t`Recall`} />
          </div>
        );
      })}
      <p>{t`A perfect memory takes ${plural(moves, { one: '# move', other: '# moves' })} alone on this deal.`}</p>
      <small class="soft">{t`A chance is a match that the cards already seen make certain. Recall is the share of chances used.`}</small>
    </section>
  );
}
