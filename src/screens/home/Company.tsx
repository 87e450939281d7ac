import type { VNode } from 'preact';
import { listText } from '../../language/format.ts';
import type { Save } from '../../storage/formats.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { seatsOf } from '../people/company.ts';

const FACES_SHOWN = 4;

/** Whose game it is, in faces for those who cannot read the names. */
export function Company({ save }: { save: Save }): VNode {
  const seats = seatsOf(save);
  return (
    <p class="tile-company">
      {seats.slice(0, FACES_SHOWN).map((seat) => (
        <Avatar of={seat} />
      ))}
      <bdi translate={false}>{listText(seats.map(({ name }) => name))}</bdi>
    </p>
  );
}
