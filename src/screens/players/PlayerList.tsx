import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { language } from '../../language/language.ts';
import { bringForward, currentPlayer } from '../../storage/players.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Icon, RoundButton, RoundLink } from '../../ui/Icon.tsx';
import { guard } from '../lock/guard.tsx';
import { LockOffer } from '../lock/LockOffer.tsx';
import { playersByName } from '../people/by-name.ts';
import { portraitOf } from '../people/portrait.ts';
import { linkTo } from '../route.ts';
import { newPlayer, type Person } from '../../commands/new-player.ts';
import { PlayerDialog } from './PlayerDialog.tsx';

/** In an order that a tap does not change, so that nobody moves from under a finger. */

/** Everybody, to choose, change or add to. Before the first game it shows the player whom that game would make. */
export function PlayerList({ onChosen }: { onChosen?(): void }): VNode {
  const [editing, setEditing] = useState<Person>();
  const stored = playersByName();
  const [countAtFirst] = useState(stored.length);
  const firstComer = useMemo(() => newPlayer([]), [language.value, stored.length]);
  const people = stored.length ? stored : [firstComer];
  const current = currentPlayer() ?? firstComer;

  const edit = (person: Person): void => guard(() => setEditing(person));

  function choose(person: Person): void {
    if (stored.length) bringForward([person.id]);
    onChosen?.();
  }

  return (
    <>
      <ul class="player-list">
        {people.map((person) => (
          <li key={person.id}>
            <button type="button" aria-pressed={person.id === current.id} onClick={() => choose(person)}>
              <Avatar of={portraitOf(person)} />
              <bdi translate={false}>{person.name}</bdi>
              {person.id === current.id && <Icon name="check" />}
            </button>
            {stored.length > 0 && (
              <RoundLink
                icon="chart"
                label={t`Progress of ${{ name: person.name }}`}
                href={linkTo('progress', { player: person.id })}
              />
            )}
            <RoundButton icon="edit" label={t`Change ${{ name: person.name }}`} onClick={() => edit(person)} />
          </li>
        ))}
      </ul>
      <button type="button" class="button" onClick={() => edit(newPlayer(stored))}>
        <Icon name="plus" />
        {t`Add someone`}
      </button>
      {stored.length > 1 && stored.length > countAtFirst && <LockOffer />}
      {editing && <PlayerDialog person={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
