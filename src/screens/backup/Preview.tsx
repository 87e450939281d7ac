import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Contents } from '../../backup/format.ts';
import { findNamesakes, type Namesakes } from '../../backup/identity.ts';
import { planImport } from '../../backup/merge.ts';
import { Switch } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { t } from '../texts/backup.ts';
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
    <Dialog title={t.previewTitle} onClose={onClose}>
      <Lines title={t.willAdd} lines={toAdd} />
      <Lines title={t.willReplace} lines={toReplace} />
      {!!namesakes.length && (
        <fieldset disabled={isWorking}>
          <legend class="row-title">{t.sameName}</legend>
          {namesakes.map((pair) => (
            <Switch
              key={pair.theirs.id}
              label={t.join(pair.ours.name)}
              on={joins.includes(pair)}
              onChange={(on) => setJoins(on ? [...joins, pair] : joins.filter((other) => other !== pair))}
            />
          ))}
          <small class="soft">{t.joinHint}</small>
        </fieldset>
      )}
      <p class="soft" role="status">
        {isWorking ? t.working : isNothingNew ? t.nothingNew : t.resultsStay}
      </p>
      {!!progress && <progress class="backup-progress" value={progress} aria-label={t.import} />}
      <div class="buttons">
        <button type="button" class="button" disabled={isWorking} onClick={onClose}>
          {t.cancel}
        </button>
        <button type="button" class="button honey" aria-busy={isWorking} onClick={() => onImport(joins)}>
          {t.import}
        </button>
      </div>
    </Dialog>
  );
}
