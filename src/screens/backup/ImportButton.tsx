import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Fault } from '../../backup/checking.ts';
import { type Backup, type Holdings, MOST_MEGABYTES } from '../../backup/format.ts';
import { collectOrRefuse, importBackup } from '../../backup/import.ts';
import type { Choices, Plan } from '../../backup/merge.ts';
import { readBackup } from '../../backup/read.ts';
import { type Reason, Refusal } from '../../backup/refusal.ts';
import { passOn, useIncomingFiles } from '../passing-files.ts';
import { Preview } from './Preview.tsx';
import { outcomeText } from './summary.ts';

const REFUSALS = {
  empty: msg`This file is empty. Export the backup again.`,
  cutOff: msg`This backup is cut off or damaged. Copy or export it again.`,
  foreign: msg`This file is not a Card Den backup. Look for one named card-den-backup.`,
  newer: msg`This backup is from a newer Card Den. Update the app, then try again.`,
  damaged: msg`This backup is damaged. Try another copy, or export it again.`,
  encoding: msg`This backup was saved in a text encoding that spoils names. Use the original, or save it as UTF-8.`,
  unreadable: msg`This file could not be opened. Save it to this device, then try again.`,
  full: msg`This device is too full for the backup. Free some space, then try again.`,
  noStorage: msg`This device’s storage is out of reach. Reload the app, then try again.`,
};

interface Stage {
  isWorking?: boolean;
  /** The share of a large import that has been read or stored. */
  progress?: number;
  preview?: { ours: Holdings; theirs: Backup; faults: Fault[] };
  imported?: Plan;
  refused?: Reason;
}

function refusalText(reason: Reason): string {
  const megabytes = MOST_MEGABYTES;
  return reason === 'tooLarge'
    ? t`This file is too large: a backup can be up to ${megabytes} MB.`
    : t(REFUSALS[reason]);
}

async function previewOf(file: File, onProgress: (share: number) => void): Promise<Stage> {
  const { contents, faults } = await readBackup(file, onProgress);
  return { preview: { theirs: contents, faults, ours: await collectOrRefuse() } };
}

export function ImportButton(): VNode {
  const [{ isWorking, progress, preview, imported, refused }, setStage] = useState<Stage>({});
  const picker = useRef<HTMLLabelElement>(null);

  async function advance(work: () => Promise<Stage>, meanwhile?: Stage): Promise<void> {
    if (isWorking) return;
    setStage({ ...meanwhile, isWorking: true });
    try {
      setStage(await work());
    } catch (cause) {
      setStage({ refused: cause instanceof Refusal ? cause.reason : 'unreadable' });
    }
  }

  const onProgress = (share: number): void => setStage((stage) => ({ ...stage, progress: share }));

  async function openFile(file: File): Promise<void> {
    if (!(await passOn(file, 'backup'))) await advance(() => previewOf(file, onProgress));
  }

  useIncomingFiles('backup', ([file]) => {
    // What is wrong with it is said beside the button.
    picker.current!.scrollIntoView({ block: 'center' });
    void openFile(file!);
  });

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = '';
    if (file) void openFile(file);
  }

  function confirm(choices: Choices): void {
    void advance(async () => ({ imported: await importBackup(preview!.theirs, { ...choices, onProgress }) }), {
      preview,
    });
  }

  return (
    <>
      <label ref={picker} class="button backup-file" aria-busy={!!isWorking}>
        {t`Import backup`}
        <input type="file" onChange={({ currentTarget }) => open(currentTarget)} />
      </label>
      <p class="backup-message" role="status">
        {isWorking ? t`One moment…` : imported && outcomeText(imported)}
      </p>
      {!preview && !!progress && <progress class="backup-progress" value={progress} aria-label={t`Import backup`} />}
      {refused && (
        <p class="backup-message problem" role="alert">
          {refusalText(refused)} {t`Nothing was changed.`}
        </p>
      )}
      {preview && (
        <Preview
          {...preview}
          isWorking={!!isWorking}
          progress={progress}
          onImport={confirm}
          onClose={() => setStage({ isWorking })}
        />
      )}
    </>
  );
}
