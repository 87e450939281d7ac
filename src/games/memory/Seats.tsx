import { plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Face } from '../../pictures/pictures.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import type { Company } from '../kit.ts';
import './seats.css';
import type { MemoryView } from './view.ts';

/**
 * A picture of each match, or its first letter. They lie on one spot and are spread by transforms, so that a new one
 * moves the others without a layout.
 */
function Pile({ won }: { won: Face[] }): VNode {
  return (
    <span class="seat-pile" aria-hidden="true" style={{ '--gaps': Math.max(1, won.length - 1) }}>
      {won.map(({ name: [letter], url, twin }, place) => {
        const [picture, style] = [url ?? twin?.url, { '--place': place }];
        return picture ? (
          <img loading="lazy" src={picture} alt="" style={style} />
        ) : (
          <span data-letter={letter} style={style} />
        );
      })}
    </span>
  );
}

/** Each seat with its points and the matches that it has won. */
export function Seats({ view, seats, faces }: Company & { view: MemoryView }): VNode {
  const wonBy = (seat: number): Face[] =>
    view.moves
      .filter((move) => move.end === 'match' && move.seat === seat)
      .map(({ cards }) => faces[view.cards[cards[0]!]!.group!]!);
  return (
    <ol class={view.isTeam ? 'seats team' : 'seats'} style={{ '--seats': seats.length }}>
      {view.points.map((points, seat) => (
        <li
          class="seat"
          data-testid="seat"
          data-seat={seat}
          aria-current={seat === view.turn && view.phase !== 'over' ? 'true' : undefined}
        >
          <Avatar of={seats[seat]!} />
          <bdi class="seat-name" translate={false}>
            {seats[seat]!.name}
          </bdi>
          <Pile won={wonBy(seat)} />
          <b data-testid="score" translate={false}>
            <span key={points}>{points}</span>
          </b>
          <span class="unseen">{plural(points, { one: 'point', other: 'points' })}</span>
        </li>
      ))}
    </ol>
  );
}
