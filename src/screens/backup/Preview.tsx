import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Fault } from '../../backup/checking.ts';
import type { Contents, Holdings } from '../../backup/format.ts';
import { findNamesakes, type Namesakes, type Tallies, talliesIn } from '../../backup/identity.ts';
import { type Choices, planImport } from '../../backup/merge.ts';
import { type Returning, returningIn } from '../../backup/returning.ts';
import { Switch } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import './backup.css';
import { Join } from './Join.tsx';
import { LeftOut } from './LeftOut.tsx';
import { additions, changes, deviceSettingNames } from './summary.ts';
import { Ticks } from './Ticks.tsx';

/** What a swap knows besides. Its records are only those that this device may lack. */
interface Swapping {
  played: Tallies;
  /** Removed on the other device. */
  leaving: readonly Returning[];
  /** Two players here who are one there. */
  joined: readonly Namesakes[];
  suggested: Choices;
  /** It came as a file, and so does its answer. */
  isFile?: boolean;
}

interface PreviewProps {
  ours: Holdings;
  theirs: Contents;
  faults: Fault[];
  swap?: Swapping;
  isWorking: boolean;
  progress: number | undefined;
  onImport(choices: Choices): void;
  onClose(): void;
}

function Lines({ title, lines }: { title: string; lines: string[] }): VNode | null {
  if (!lines.length) return null;
  return (
    <section>
      <h3 class="row-title">{title}</h3>
      <ul class="backup-lines">
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </section>
  );
}

const toggled = (keys: readonly string[], key: string): string[] =>
  keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key];

export function Preview({ ours, theirs, faults, swap, isWorking, progress, onImport, onClose }: PreviewProps): VNode {
  const namesakes = useMemo(
    () => [...findNamesakes(ours.players, theirs.players), ...(swap?.joined ?? [])],
    [ours, theirs],
  );
  const tallies = useMemo(
    () => ({ ours: talliesIn(ours.results), theirs: swap?.played ?? talliesIn(theirs.results) }),
    [ours, theirs],
  );
  const [areOne, setAreOne] = useState(() => namesakes.map((): boolean | undefined => undefined));
  const [isPressed, setPressed] = useState(false);
  const questions = useRef<HTMLFieldSetElement>(null);
  const joins = useMemo(() => namesakes.filter((_, place) => areOne[place]), [areOne]);
  const [declined, setDeclined] = useState(swap?.suggested.declined ?? []);
  const [removals, setRemovals] = useState(swap?.suggested.removals ?? []);
  const [takesDeviceSettings, setTakesDeviceSettings] = useState(false);
  const whole = useMemo(() => planImport(ours, theirs, { joins }), [ours, theirs, joins]);
  const plan = useMemo(
    () => (declined.length ? planImport(ours, theirs, { joins, declined }) : whole),
    [whole, declined],
  );
  const returning = useMemo(() => returningIn(whole, ours.removed), [whole]);
  const [toAdd, toChange] = useMemo(() => [additions(plan), changes(plan, ours)], [plan]);
  const [players, leaving] = [[...ours.players, ...theirs.players], swap?.leaving ?? []];
  const ofDevice = deviceSettingNames(theirs.settings);
  const isUnanswered = areOne.includes(undefined);

  function statusText(): string {
    if (isWorking) return t`One moment…`;
    if (removals.length) return t`What is removed waits in Recently removed.`;
    if ([toAdd, toChange, joins, returning, leaving, faults].some(({ length }) => length) || takesDeviceSettings)
      return t`All your results stay.`;
    return swap
      ? t`There is nothing new for this device. Press Import all the same, so that the other one gets its turn.`
      : t`Everything in this backup is already here.`;
  }

  function confirm(): void {
    setPressed(true);
    if (isUnanswered) questions.current!.querySelector<HTMLElement>('.unanswered input')!.focus();
    else onImport({ joins, declined, removals, takesDeviceSettings });
  }

  return (
    <Dialog title={swap ? t`Import these changes?` : t`Import this backup?`} onClose={onClose}>
      {!!faults.length && <LeftOut faults={faults} />}
      {!!namesakes.length && (
        <fieldset ref={questions} disabled={isWorking}>
          {namesakes.map((pair, place) => (
            <Join
              key={pair.theirs.id}
              pair={pair}
              {...tallies}
              where={swap ? t`On the other device` : t`In the backup`}
              areBothHere={!!swap?.joined.includes(pair)}
              isOne={areOne[place]}
              onChange={(isOne) => setAreOne(areOne.with(place, isOne))}
            />
          ))}
          {isPressed && isUnanswered && (
            <p class="problem" role="alert">{t`First say whether they are the same person.`}</p>
          )}
        </fieldset>
      )}
      <Lines title={t`This adds`} lines={toAdd} />
      <Lines title={t`This updates`} lines={toChange} />
      <Ticks
        title={t`Removed here. Bring back?`}
        items={returning}
        players={players}
        isOn={(key) => !declined.includes(key)}
        onToggle={(key) => setDeclined(toggled(declined, key))}
      />
      <Ticks
        title={t`Removed on the other device. Remove here too?`}
        items={leaving}
        players={players}
        isOn={(key) => removals.includes(key)}
        onToggle={(key) => setRemovals(toggled(removals, key))}
      />
      {ofDevice && (
        <Switch
          label={t`Also take that device’s own settings`}
          hint={ofDevice}
          on={takesDeviceSettings}
          onChange={setTakesDeviceSettings}
        />
      )}
      <p class="soft" role="status">
        {statusText()}
      </p>
      {swap && !swap.isFile && <small class="soft">{t`A flickering code may follow.`}</small>}
      {!!progress && <progress class="backup-progress" value={progress} aria-label={t`Import`} />}
      <div class="buttons">
        <button type="button" class="button" disabled={isWorking} onClick={onClose}>
          {t`Cancel`}
        </button>
        <button type="button" class="button honey" aria-busy={isWorking} onClick={confirm}>
          {t`Import`}
        </button>
      </div>
    </Dialog>
  );
}
