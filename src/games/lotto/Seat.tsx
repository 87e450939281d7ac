import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Avatar } from '../../ui/Avatar.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { onTap } from '../../ui/taps.ts';
import type { BoardProps } from '../kit.ts';
import { LottoCard } from './LottoCard.tsx';
import type { Pool } from './pool.tsx';
import { BINGO, canShout, type LottoView, markedOn, squaresWon, starsOf } from './table.ts';

interface SeatProps extends Pick<BoardProps<LottoView>, 'view' | 'seats' | 'paused' | 'showStars' | 'act'> {
  seat: number;
  pool: Pool;
  isTurned: boolean;
}

export function Seat({ view, seats, paused, showStars, act, seat, pool, isTurned }: SeatProps): VNode {
  const [player, hand] = [seats[seat]!, view.hands[seat]!];
  // A wrong square from before a reload does not shake again.
  const [wrongsBefore] = useState(hand.wrongs.length);
  const hints = player.helped && !paused ? view.called : undefined;

  // One finger's mark redraws one seat.
  return useMemo(() => {
    const marked = markedOn(hand);
    const count = hand.wrongs.length;
    const wrong = count > wrongsBefore ? hand.wrongs.at(-1) : undefined;
    const shout = t`Bingo!`;
    return (
      <div
        class={isTurned ? 'lotto-seat turned' : 'lotto-seat'}
        data-testid="seat"
        data-seat={seat}
        data-shaky={!!player.steadyTaps}
      >
        <div class="lotto-mat">
          <div class="lotto-player">
            <Avatar of={player} />
            <bdi translate={false}>{player.name}</bdi>
            {view.phase === 'complete' && canShout(view, hand) ? (
              <button type="button" class="button honey" {...onTap(() => act(seat, BINGO))}>
                {shout}
              </button>
            ) : (
              showStars && <Stars count={starsOf(hand)} testId={seats.length === 1 ? 'stars' : undefined} />
            )}
          </div>
          <LottoCard
            size={view.size}
            card={hand.card}
            squares={pool.squares}
            label={player.name}
            marked={marked}
            glowing={hints?.filter((group) => !marked.includes(group))}
            won={squaresWon(view, hand)}
            wrong={wrong && !marked.includes(hand.card[wrong.square]!) ? { square: wrong.square, count } : undefined}
            steadyTaps={player.steadyTaps}
            onMark={(square) => act(seat, square)}
          />
        </div>
      </div>
    );
  }, [hand, view.phase, hints, player, pool, isTurned, showStars]);
}
