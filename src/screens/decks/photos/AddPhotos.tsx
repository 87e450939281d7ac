import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import { passOn } from '../../passing-files.ts';
import { FileButton } from '../../parts/FileButton.tsx';
import type { Intake } from './intake.ts';

/** The picker, how far its files have got, and those that were left out. */
export function AddPhotos({ intake }: { intake: Intake }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const progress = intake.progress.value;
  const skipped = intake.skipped.value;

  async function add(files: File[]): Promise<void> {
    if (files.length > 1 || !(await passOn(files[0]!))) await intake.add(files);
  }

  function stop(): void {
    intake.stop();
    picker.current!.focus();
  }

  return (
    <>
      <div class="add-photos">
        <FileButton class="big" accept="image/*" multiple inputRef={picker} onPick={add}>
          <Icon name="plus" />
          {t`Add photos`}
        </FileButton>
        {progress && (
          <div>
            <label>
              {t`Photo ${{ number: progress.done + 1 }} of ${{ of: progress.of }}`}
              <progress value={progress.done} max={progress.of} />
            </label>
            <button type="button" class="button" onClick={stop}>
              {t`Stop`}
            </button>
          </div>
        )}
      </div>
      {skipped.length > 0 && (
        // Not atomic, or each new line would have all the earlier ones read out again.
        <div class="skipped" role="alert" aria-atomic="false">
          <b>{t`Left out`}</b>
          {skipped.map((sentence) => (
            <p>{sentence}</p>
          ))}
        </div>
      )}
    </>
  );
}
