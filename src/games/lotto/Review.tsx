import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { secondsText } from '../../language/format.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { FaceTile } from '../../ui/CardFace.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { ReviewProps } from '../kit.ts';
import { LottoCard } from './LottoCard.tsx';
import { type Pool, usePool } from './pool.tsx';
import './review.css';
import { type Hand, markedOn, squaresWon, type Table } from './table.ts';

/** What one seat made of one call. Nothing if it did not concern them. */
function CallRow({ hand, group, pool }: { hand: Hand; group: number; pool: Pool }): VNode | null {
  const mark = hand.marks.find((one) => one.group === group);
  const isMissed = hand.missed.includes(group);
  const wrongs = new Set(hand.wrongs.filter(({ during }) => during === group).map(({ square }) => hand.card[square]!));
  if (!mark && !isMissed && !wrongs.size) return null;
  return (
    <li>
      <FaceTile face={pool.calls[group]!} isNamed />
      {pool.hasAnswers && <FaceTile face={pool.squares[group]!} isNamed />}
      <div>
        {mark && (
          <p>
            <Icon name="check" />
            {t`${{ seconds: secondsText(mark.took) }} to mark`}
          </p>
        )}
        {isMissed && <p class="lotto-mistake">{t`The next call came first.`}</p>}
        {[...wrongs].map((wrong) => (
          <p class="lotto-mistake">{t`Wrong square: ${{ face: pool.squares[wrong]!.name }}`}</p>
        ))}
      </div>
    </li>
  );
}

/** Each seat's card as the game left it, and its calls in order. */
export function Review({ state, seats, faces }: ReviewProps<Table>): VNode {
  const pool = usePool(state, faces);
  return (
    <>
      {state.hands.map((hand, seat) => (
        <section class="lotto-review section panel">
          <h2>
            <Avatar of={seats[seat]!} />
            <bdi translate={false}>{seats[seat]!.name}</bdi>
          </h2>
          <div class="lotto-mat" data-size={state.size}>
            <LottoCard
              size={state.size}
              card={hand.card}
              squares={pool.squares}
              label={seats[seat]!.name}
              marked={markedOn(hand)}
              won={squaresWon(state, hand)}
            />
          </div>
          <ol>
            {state.called.map((group) => (
              <CallRow {...{ hand, group, pool }} />
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
