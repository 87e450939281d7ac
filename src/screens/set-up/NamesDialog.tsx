import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isSameName } from '../../language/names.ts';
import { players } from '../../storage/shelves.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { nameProblem } from '../parts/name-problem.ts';
import type { Person } from '../../commands/new-player.ts';
import { portraitOf } from '../people/portrait.ts';

interface NamesDialogProps {
  people: Person[];
  onNamed(people: Person[]): void;
  onClose(): void;
}

/** Everybody's name at once. A box that is left empty changes nothing. */
export function NamesDialog({ people, onNamed, onClose }: NamesDialogProps): VNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [problem, setProblem] = useState<string>();

  function save(event: Event): void {
    event.preventDefault();
    const named = people.map((person) => ({ ...person, name: typed[person.id]?.trim() || person.name }));
    const renamed = named.filter(({ name }, seat) => name !== people[seat]!.name);
    const everybody = [...named, ...players.all.filter(({ id }) => !named.some((one) => one.id === id))];
    const [found] = renamed.flatMap(({ id, name }) => {
      const isTaken = everybody.some((other) => other.id !== id && isSameName(other.name, name));
      return nameProblem(name) ?? (isTaken ? t`Somebody is called ${name} already.` : []);
    });
    if (found) return setProblem(found);
    // Somebody who has been given a name is worth keeping, even if no game follows.
    for (const person of renamed) void players.put({ ...(players.get(person.id) ?? person), name: person.name });
    onNamed(named);
    onClose();
  }

  return (
    <Dialog title={t`Give names`} class="names-dialog" hasCloseButton onClose={onClose}>
      <form onSubmit={save}>
        {people.map((person) => (
          <label key={person.id}>
            <Avatar of={portraitOf(person)} />
            <input
              class="field"
              dir="auto"
              autocomplete="off"
              aria-label={t`Name of ${{ name: person.name }}`}
              placeholder={person.name}
              value={typed[person.id] ?? ''}
              onInput={({ currentTarget }) => setTyped({ ...typed, [person.id]: currentTarget.value })}
            />
          </label>
        ))}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <button class="button honey">{t`Save`}</button>
      </form>
    </Dialog>
  );
}
