import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Avatar } from '../../ui/Avatar.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { NextCall } from '../calling/NextCall.tsx';
import { UPRIGHT, UprightButton } from '../calling/UprightButton.tsx';
import type { BoardProps } from '../kit.ts';
import './board.css';
import { Call } from './Call.tsx';
import { starsInReach } from './hand.ts';
import { callTimeOf, NEXT } from '../calling/paces.ts';
import { Seat, type Side } from './Seat.tsx';
import { type BingoView, hasHeadStart } from './table.ts';

export function Board(props: BoardProps<BingoView>): VNode {
  const { view, seats, paused, showStars, now, act, controls, clock, switches, setSwitch } = props;
  const { hands, call, claimer, phase, since } = view;
  const callTime = callTimeOf(view.setup.size);
  const nearSeats = Math.ceil(seats.length / 2);
  // A bot reads from any side, so its seat faces the people.
  const canTurn = seats.slice(nearSeats).some(({ bot }) => !bot);
  const isUpright = !!switches[UPRIGHT];
  const isFacing = canTurn && !isUpright;

  const row = (name: 'near' | 'far', first: number, end: number): VNode => (
    <div class={`bingo-row ${name}`}>
      {seats.slice(first, end).map((player, place, { length }) => {
        const seat = first + place;
        const side: Side = name === 'far' && !isUpright && !player.bot ? 'far turned' : name;
        return (
          <Seat
            key={seat}
            seat={seat}
            {...player}
            hand={hands[seat]!}
            side={side}
            toMiddle={((length - 1) / 2 - place) * (side === 'far turned' ? -1 : 1)}
            glows={!paused && hasHeadStart(view, seat)}
            isDecided={phase !== 'calling'}
            hasClaimed={claimer === seat}
            act={act}
          />
        );
      })}
    </div>
  );

  return (
    <div
      class={`bingo-board${seats.length === 1 ? ' alone' : ''}${isFacing ? ' facing' : ''}${paused ? ' still' : ''}`}
    >
      {row('near', 0, nearSeats)}
      {seats.length > 1 && row('far', nearSeats, seats.length)}
      <div class="bingo-call">
        <Call
          quark={paused ? undefined : call?.quark}
          callTime={callTime}
          since={since}
          now={now}
          isMirrored={isFacing}
        >
          {claimer !== null && !paused && <Avatar of={seats[claimer]!} />}
        </Call>
      </div>
      <div class="bingo-status">
        {showStars && seats.length === 1 && <Stars count={starsInReach(hands[0]!)} testId="stars" />}
        {clock}
        {callTime === null && (
          <NextCall label={t`Next quark`} isReady={call?.closesAt === null} onPress={() => act('table', NEXT)} />
        )}
      </div>
      <div class="bingo-controls">
        {controls}
        {canTurn && <UprightButton switches={switches} setSwitch={setSwitch} />}
      </div>
    </div>
  );
}
