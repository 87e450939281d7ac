import { plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Avatar } from '../../ui/Avatar.tsx';
import type { Company } from '../kit.ts';
import './seats.css';
import type { MemoryView } from './view.ts';

/** The pictures lie on one spot and are spread by transforms, so that a new one moves the others without a layout. */
function Pile({ pictures }: { pictures: string[] }): VNode {
  return (
    <span class="seat-pile" style={{ '--gaps': Math.max(1, pictures.length - 1) }}>
      {pictures.map((url, place) => (
        <img src={url} alt="" style={{ '--place': place }} />
      ))}
    </span>
  );
}

/** Each seat with its points and a picture of each match that it has won. */
export function Seats({ view, seats, faces }: Company & { view: MemoryView }): VNode {
  const picturesWonBy = (seat: number): string[] =>
    view.moves
      .filter((move) => move.end === 'match' && move.seat === seat)
      .map(({ cards }) => faces[view.cards[cards[0]!]!.group!]!.url);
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
          <Pile pictures={picturesWonBy(seat)} />
          <b data-testid="score">
            <span key={view.points[seat]}>{view.points[seat]}</span>
          </b>
          <span class="unseen">{plural({ points: view.points[seat]! }, { one: 'point', other: 'points' })}</span>
        </li>
      ))}
    </ol>
  );
}
