import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Contents } from '../../backup/format.ts';
import { findNamesakes, type Namesakes } from '../../backup/identity.ts';
import { planImport } from '../../backup/merge.ts';
import { Switch } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { additions, replacements } from './summary.ts';

interface PreviewProps {
  ours: Contents;
  theirs: Contents;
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

export function Preview({ ours, theirs, isWorking, progress, onImport, onClose }: PreviewProps): VNode {
  const namesakes = useMemo(() => findNamesakes(ours.players, theirs.players), [ours, theirs]);
  const [joins, setJoins] = useState(namesakes);
  const [toAdd, toReplace] = useMemo(() => {
    const plan = planImport(ours, theirs, joins);
    return [additions(plan), replacements(plan, ours.players)];
  }, [ours, theirs, joins]);
  const isNothingNew = !toAdd.length && !toReplace.length && !joins.length;
  return (
    <Dialog title={t`Import this backup?`} onClose={onClose}>
      <Lines title={t`This adds`} lines={toAdd} />
      <Lines title={t`Newer in the backup, so replaced here`} lines={toReplace} />
      {!!namesakes.length && (
        <fieldset disabled={isWorking}>
          <legend class="row-title">{t`The same person?`}</legend>
          {namesakes.map((pair) => (
            <Switch
              key={pair.theirs.id}
              label={t`Join the two players named ${{ name: pair.ours.name }}`}
              on={joins.includes(pair)}
              onChange={(on) => setJoins(on ? [...joins, pair] : joins.filter((other) => other !== pair))}
            />
          ))}
          <small class="soft">{t`They become one, with all the results of both.`}</small>
        </fieldset>
      )}
      <p class="soft" role="status">
        {isWorking
          ? t`One moment…`
          : isNothingNew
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
