import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Fault } from '../../backup/checking.ts';
import type { Contents } from '../../backup/format.ts';
import { findNamesakes, type Namesakes } from '../../backup/identity.ts';
import { planImport } from '../../backup/merge.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Join } from './Join.tsx';
import { LeftOut } from './LeftOut.tsx';
import { additions, changes } from './summary.ts';

interface PreviewProps {
  ours: Contents;
  theirs: Contents;
  faults: Fault[];
  isWorking: boolean;
  progress: number | undefined;
  onImport(joins: Namesakes[]): void;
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
  const [toAdd, toChange] = useMemo(() => {
    const plan = planImport(ours, theirs, joins);
    return [additions(plan), changes(plan, ours.players)];
  }, [ours, theirs, joins]);
  const isNothingNew = !toAdd.length && !toChange.length && !joins.length;
  return (
    <Dialog title={t`Import this backup?`} onClose={onClose}>
      {!!faults.length && <LeftOut faults={faults} />}
      <Lines title={t`This adds`} lines={toAdd} />
      <Lines title={t`This updates`} lines={toChange} />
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
        <button type="button" class="button honey" aria-busy={isWorking} onClick={() => onImport(joins)}>
          {t`Import`}
        </button>
      </div>
    </Dialog>
  );
}
