import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Fault } from '../../backup/checking.ts';
import type { Contents, Holdings } from '../../backup/format.ts';
import { findNamesakes, type Namesakes } from '../../backup/identity.ts';
import { type Choices, planImport } from '../../backup/merge.ts';
import { returningIn } from '../../backup/returning.ts';
import { Switch } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Join } from './Join.tsx';
import { LeftOut } from './LeftOut.tsx';
import { Returning } from './Returning.tsx';
import { additions, changes, deviceSettingNames } from './summary.ts';

interface PreviewProps {
  ours: Holdings;
  theirs: Contents;
  faults: Fault[];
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

export function Preview({ ours, theirs, faults, isWorking, progress, onImport, onClose }: PreviewProps): VNode {
  const namesakes = useMemo(() => findNamesakes(ours.players, theirs.players), [ours, theirs]);
  const [joins, setJoins] = useState<Namesakes[]>([]);
  const [declined, setDeclined] = useState<string[]>([]);
  const [takesDeviceSettings, setTakesDeviceSettings] = useState(false);
  const whole = useMemo(() => planImport(ours, theirs, { joins }), [ours, theirs, joins]);
  const plan = useMemo(
    () => (declined.length ? planImport(ours, theirs, { joins, declined }) : whole),
    [whole, declined],
  );
  const returning = useMemo(() => returningIn(whole, ours.removed), [whole]);
  const [toAdd, toChange] = useMemo(() => [additions(plan), changes(plan, ours)], [plan]);
  const ofDevice = deviceSettingNames(theirs.settings);
  const isNothingNew = !toAdd.length && !toChange.length && !joins.length && !returning.length && !takesDeviceSettings;
  return (
    <Dialog title={t`Import this backup?`} onClose={onClose}>
      {!!faults.length && <LeftOut faults={faults} />}
      <Lines title={t`This adds`} lines={toAdd} />
      <Lines title={t`This updates`} lines={toChange} />
      <Returning
        items={returning}
        players={[...ours.players, ...theirs.players]}
        declined={declined}
        onChange={setDeclined}
      />
      {ofDevice && (
        <Switch
          label={t`Also take that device’s own settings`}
          hint={ofDevice}
          on={takesDeviceSettings}
          onChange={setTakesDeviceSettings}
        />
      )}
      {!!namesakes.length && (
        <fieldset disabled={isWorking}>
          <legend class="row-title">{t`The same person?`}</legend>
          {namesakes.map((pair) => (
            <Join
              key={pair.theirs.id}
              pair={pair}
              ours={ours.results}
              theirs={theirs.results}
              on={joins.includes(pair)}
              onChange={(on) => setJoins(on ? [...joins, pair] : joins.filter((other) => other !== pair))}
            />
          ))}
          <small class="soft">{t`They become one, with all the results of both. This cannot be undone.`}</small>
        </fieldset>
      )}
      <p class="soft" role="status">
        {isWorking
          ? t`One moment…`
          : isNothingNew && !faults.length
            ? t`Everything in this backup is already here.`
            : t`All your results stay.`}
      </p>
      {!!progress && <progress class="backup-progress" value={progress} aria-label={t`Import`} />}
      <div class="buttons">
        <button type="button" class="button" disabled={isWorking} onClick={onClose}>
          {t`Cancel`}
        </button>
        <button
          type="button"
          class="button honey"
          aria-busy={isWorking}
          onClick={() => onImport({ joins, declined, takesDeviceSettings })}
        >
          {t`Import`}
        </button>
      </div>
    </Dialog>
  );
}
