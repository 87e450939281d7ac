import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Export, exportBackup, exportCsv, noteBackup } from '../../backup/export.ts';
import { type Separator, separatorFor } from '../../backup/spreadsheet.ts';
import { handOver } from '../../device/files.ts';
import { language } from '../../language/language.ts';
import { guard } from '../lock/guard.tsx';
import './backup.css';

interface ExportProps {
  label: string;
  make(onProgress: (share: number) => void): Promise<Export>;
  /** Called once a file with everything in it has been handed over. */
  onDone?(): void;
}

/** A file that waits longer than this for its second tap may lack the latest games, so it is made again. */
const STAYS_FRESH = 60_000;

function ExportButton({ label, make, onDone }: ExportProps): VNode {
  const [stage, setStage] = useState<'working' | 'tapAgain' | 'notExported' | null>(null);
  const [isPartial, setPartial] = useState(false);
  const [progress, setProgress] = useState(0);
  const ready = useRef<Export & { until: number }>(null);

  async function run(): Promise<void> {
    if (stage === 'working') return;
    setStage('working');
    setProgress(0);
    try {
      // With a file ready, nothing may be awaited before the share sheet opens.
      const made = ready.current && Date.now() < ready.current.until ? ready.current : await make(setProgress);
      setPartial(made.isPartial);
      const outcome = await handOver(made.file);
      ready.current = outcome === 'needsTap' ? { until: Date.now() + STAYS_FRESH, ...made } : null;
      setStage(ready.current && 'tapAgain');
      if ((outcome === 'shared' || outcome === 'downloaded') && !made.isPartial) onDone?.();
    } catch {
      setStage('notExported');
    }
  }

  const problem =
    stage === 'notExported'
      ? t`The file could not be made. Close other apps and try again.`
      : isPartial &&
        t`This device’s storage is out of reach, so the file holds only what is in memory. Keep your older backups too.`;
  return (
    <>
      <button
        type="button"
        class={stage === 'tapAgain' ? 'button honey' : 'button'}
        aria-busy={stage === 'working'}
        onClick={() => guard(() => void run())}
      >
        {label}
      </button>
      {stage === 'working' && !!progress && <progress class="backup-progress" value={progress} aria-label={label} />}
      {stage === 'tapAgain' && (
        <p class="backup-message" role="status">
          {t`Your file is ready. Tap the button again to save it.`}
        </p>
      )}
      {problem && (
        <p class="backup-message problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

export function ExportBackupButton(): VNode {
  return <ExportButton label={t`Export backup`} make={exportBackup} onDone={noteBackup} />;
}

/** The form that this device's spreadsheets expect comes first. */
export function ExportCsvButtons({ make = exportCsv }: { make?(separator: Separator): Promise<Export> }): VNode {
  const buttons = [
    <ExportButton key="," label={t`Export CSV`} make={() => make(',')} />,
    <ExportButton key=";" label={t`CSV with semicolons`} make={() => make(';')} />,
  ];
  const usesSemicolons = [undefined, language.value].some((locale) => separatorFor(locale) === ';');
  return <>{usesSemicolons ? buttons.reverse() : buttons}</>;
}
