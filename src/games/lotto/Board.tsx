import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { CardFace } from '../../ui/CardFace.tsx';
import { NextCall } from '../calling/NextCall.tsx';
import { NEXT } from '../calling/paces.ts';
import { UPRIGHT, UprightButton } from '../calling/UprightButton.tsx';
import type { BoardProps } from '../kit.ts';
import { range } from '../lists.ts';
import './board.css';
import { Call } from './Call.tsx';
import { hasMoreCalls, REPEAT } from './calls.ts';
import { type Pool, usePool } from './pool.tsx';
import { Seat } from './Seat.tsx';
import { hasNumbers } from './sizes.ts';
import type { LottoView } from './table.ts';

const LATEST_SHOWN = 3;

/** The calls before the open one, for whoever is catching up. */
function Latest({ view: { called, size }, pool }: { view: LottoView; pool: Pool }): VNode {
  return useMemo(
    () => (
      <ol
        class={hasNumbers(size) ? 'lotto-latest short' : 'lotto-latest'}
        aria-label={t({ message: 'Latest calls', context: 'Lotto' })}
      >
        {range(LATEST_SHOWN).map((age) => {
          const face = pool.calls[called.at(-2 - age) ?? -1];
          return (
            <li class="lotto-chip" aria-hidden={!face}>
              {face && <CardFace face={face} isNamed />}
            </li>
          );
        })}
      </ol>
    ),
    [called, pool],
  );
}

export function Board(props: BoardProps<LottoView>): VNode {
  const { view, seats, faces, paused, showStars, now, act, controls, clock, switches, setSwitch } = props;
  const pool = usePool(view, faces);
  const nearSeats = Math.ceil(seats.length / 2);
  const isFacing = seats.length > 1 && !switches[UPRIGHT];
  const isCalling = view.phase === 'calling';
  const isBetween = isCalling && view.nextAt !== null;
  const hasMore = hasMoreCalls(view);
  const call = {
    calls: view,
    pool,
    group: paused || isBetween ? undefined : view.called.at(-1),
    isTimed: isCalling,
    now,
  };
  return (
    <div class={paused ? 'lotto-board still' : 'lotto-board'} data-seats={seats.length} data-size={view.size}>
      {seats.map((_, seat) => (
        <Seat {...{ view, seats, paused, showStars, act, seat, pool }} isTurned={isFacing && seat >= nearSeats} />
      ))}
      <div class={isFacing ? 'lotto-middle facing' : 'lotto-middle'}>
        {isFacing && <Call {...call} />}
        <Call {...call} onRepeat={() => act('table', REPEAT)} />
        <Latest view={view} pool={pool} />
        <NextCall
          label={hasMore ? t`Next call` : t`No calls left`}
          isReady={isCalling && hasMore && !isBetween}
          onPress={() => act('table', NEXT)}
        />
        <div class="lotto-controls">
          {controls}
          {seats.length > 1 && <UprightButton switches={switches} setSwitch={setSwitch} />}
        </div>
        <div class="lotto-clock">{clock}</div>
      </div>
    </div>
  );
}
