import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isSameName } from '../../language/names.ts';
import { countGames } from '../../storage/history.ts';
import { players } from '../../storage/shelves.ts';
import { Switch } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Comforts } from './Comforts.tsx';
import { JoinDialog } from './JoinDialog.tsx';
import { Looks } from './Looks.tsx';
import { nameProblem } from '../parts/name-problem.ts';
import { usePicking } from '../parts/use-picking.ts';
import type { Person } from '../../commands/new-player.ts';
import './players.css';
import { RemoveDialog } from './RemoveDialog.tsx';

interface PlayerDialogProps {
  person: Person;
  onClose(): void;
}

export function PlayerDialog({ person, onClose }: PlayerDialogProps): VNode {
  // Only a change is a change: what was not touched here may have been changed in another window meanwhile.
  const [changes, setChanges] = useState<Partial<Person>>({});
  const draft = { ...(players.get(person.id) ?? person), ...changes };
  const [problem, setProblem] = useState<string>();
  /** Set while the removal waits for a yes: how many results would go. */
  const [resultsToGo, setResultsToGo] = useState<number>();
  const [isJoining, setJoining] = useState(false);
  const change = (part: Partial<Person>): void => setChanges((before) => ({ ...before, ...part }));
  const picking = usePicking(save);

  function save(): void {
    const name = draft.name.trim();
    // A longer name can come with a backup, and must not stand in the way of other changes.
    const isRenamed = name !== person.name;
    const found = isRenamed && nameProblem(name);
    if (found) return setProblem(found);
    const twinWarning = t`Somebody is called ${name} already. Change the name, or save again to have two.`;
    const hasTwin = players.all.some((other) => other.id !== person.id && isSameName(other.name, name));
    if (isRenamed && hasTwin && problem !== twinWarning) return setProblem(twinWarning);
    void players.put({ ...draft, name });
    onClose();
  }

  const stored = players.get(person.id);
  if (isJoining && stored) return <JoinDialog keeper={stored} onCancel={() => setJoining(false)} onJoined={onClose} />;

  if (resultsToGo !== undefined) {
    const keep = (): void => setResultsToGo(undefined);
    return <RemoveDialog person={person} results={resultsToGo} onKeep={keep} onRemoved={onClose} />;
  }

  const isStored = !!stored;
  const title = isStored ? t`Change ${{ name: person.name }}` : t`Add someone`;
  return (
    <Dialog title={title} class="player-dialog" hasCloseButton onClose={onClose}>
      <form onSubmit={(event) => (event.preventDefault(), picking.save())}>
        <div>
          <label class="player-name">
            <span class="row-title">{t`Name`}</span>
            <input
              class="field"
              dir="auto"
              autocomplete="off"
              value={draft.name}
              aria-invalid={!!problem}
              onInput={({ currentTarget }) => change({ name: currentTarget.value })}
            />
          </label>
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          <Looks draft={draft} change={change} pick={picking.pick} />
          <Switch
            label={t({ message: 'Hints', comment: 'A player’s option that makes games easier' })}
            hint={t`A twin that was seen wiggles; in Bingo, a glow and a head start. Games with hints are not ranked.`}
            on={draft.help}
            onChange={(help) => change({ help })}
          />
        </div>
        <Comforts draft={draft} change={change} />
        <div class="buttons">
          <button class="button honey" aria-busy={picking.isWaiting}>{t`Save`}</button>
          {isStored && players.all.length > 1 && (
            <button type="button" class="button" onClick={() => setJoining(true)}>{t`Join with another player`}</button>
          )}
          {isStored && (
            <button type="button" class="button" onClick={() => void countGames(person.id).then(setResultsToGo)}>
              <Icon name="bin" />
              {t`Remove`}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
