import type { VNode } from 'preact';
import { Avatar } from '../../ui/Avatar.tsx';
import { Later } from '../../ui/Later.tsx';
import type { Company } from '../kit.ts';
import './seats.css';
import { t } from './texts/table.ts';
import type { MemoryView } from './view.ts';

/** Each seat with its points and a picture of each match that it has won. */
export function Seats({ view, seats, faces }: Company & { view: MemoryView }): VNode {
  const matches = view.moves.filter(({ end }) => end === 'match');
  return (
    <ol class={seats.length > 3 ? 'seats many' : 'seats'} style={{ '--seats': seats.length }}>
      {seats.map((player, seat) => (
        <li
          class="seat"
          data-testid="seat"
          aria-current={seat === view.turn && view.phase !== 'over' ? 'true' : undefined}
        >
          <Avatar of={player} />
          <bdi class="seat-name">{player.name}</bdi>
          <span class="seat-pile">
            {matches.map(
              (move) =>
                move.seat === seat && (
                  <Later>
                    <img src={faces[view.cards[move.cards[0]!]!.group!]!.url} alt="" />
                  </Later>
                ),
            )}
          </span>
          <b data-testid="score">{view.points[seat]}</b>
          <span class="unseen">{t.pointsLabel(view.points[seat]!)}</span>
        </li>
      ))}
    </ol>
  );
}
