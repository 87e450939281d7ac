import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Avatar } from '../../ui/Avatar.tsx';
import type { BoardProps, Seat as Player } from '../kit.ts';
import { Buzzer } from './Buzzer.tsx';
import { BaryonSymbol } from './drawings/BaryonCard.tsx';
import { Circle, SlotMark } from './drawings/Circle.tsx';
import { QuarkMark, SQUARE } from './drawings/Quark.tsx';
import { reasonFor } from './events.ts';
import { coloursOf, type FalseCall, type Hand, SLOTS } from './hand.ts';
import { baryonName } from './names.ts';
import './seat.css';
import { BARY, BINGO } from './table.ts';

/** The colour or the flavour that was in the way, struck out, for those who cannot read why. */
function Reason({ falseCall, hasWords }: { falseCall: FalseCall; hasWords: boolean }): VNode {
  const { why, quark } = falseCall;
  return (
    <p class="seat-reason">
      <svg viewBox={SQUARE} aria-hidden="true">
        <g transform="scale(.9)">
          {why === 'has-colour' ? <QuarkMark colour={quark.colour} /> : <SlotMark flavour={quark.flavour} />}
        </g>
        <path d="M-40 40 40-40" stroke="#fffdf7" stroke-width="16" stroke-linecap="round" />
        <path d="M-40 40 40-40" stroke="#2e2419" stroke-width="8" stroke-linecap="round" />
      </svg>
      {hasWords && <span>{reasonFor(falseCall)}</span>}
    </p>
  );
}

export type Side = 'near' | 'far' | 'far turned';

interface SeatProps extends Player {
  seat: number;
  hand: Hand;
  side: Side;
  /** How many seats the middle of the table lies to the right of this one, as its player sees it. */
  toMiddle: number;
  glows: boolean;
  isDecided: boolean;
  hasClaimed: boolean;
  act: BoardProps<unknown>['act'];
}

/** Its props are all plain or unchanged values, so a shout redraws only the seats that it touches. */
export function Seat(props: SeatProps): VNode {
  const { seat, hand, side, toMiddle, glows, isDecided, hasClaimed, act, ...player } = props;
  const { baryon, falseCall, held } = hand;
  const hasWon = held.length === SLOTS;
  const mood = hasWon ? 'bingo' : falseCall || isDecided ? 'shut' : glows ? 'glow' : 'ready';
  return (
    <div
      class={`bingo-seat ${side}${hasClaimed ? ' claimed' : ''}`}
      style={{ '--to-middle': toMiddle }}
      role="group"
      aria-label={player.name}
      data-testid="seat"
      data-seat={seat}
      data-shaky={!!player.steadyTaps}
    >
      <div class="seat-card">
        <div class="seat-title">
          <Avatar of={player} />
          <b>
            <bdi translate={false}>{player.name}</bdi>
          </b>
          <small>
            <span>{baryonName(baryon)}</span> <BaryonSymbol baryon={baryon} />
          </small>
        </div>
        <Circle
          baryon={baryon}
          colours={coloursOf(hand)}
          newest={held.at(-1)?.slot}
          leaving={falseCall?.returned}
          isInPlay
        />
        <div class="seat-shout">
          {player.bot ? (
            <p class="seat-bot">
              <img src={player.picture} alt="" draggable={false} />
              {hasClaimed && (
                <b key={mood} dir="auto">
                  {hasWon ? t`Baryon Bingo!` : t`Bary!`}
                </b>
              )}
            </p>
          ) : (
            <Buzzer seat={seat} player={player.name} mood={mood} onPress={() => act(seat, hasWon ? BINGO : BARY)} />
          )}
          {falseCall && <Reason falseCall={falseCall} hasWords={!player.bot} />}
        </div>
      </div>
    </div>
  );
}
