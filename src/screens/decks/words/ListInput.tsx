import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { readListFile } from '../../../decks/lists/file.ts';
import { excessOf } from '../../../decks/lists/limits.ts';
import { FileButton } from '../FileButton.tsx';
import { refusalText } from './refusals.ts';

interface ListInputProps {
  text: string;
  /** `file` is the name of the file that the whole text came from. */
  onText(text: string, file?: string): void;
  onProblem(problem: string): void;
}

export function ListInput({ text, onText, onProblem }: ListInputProps): VNode {
  const id = useId();

  async function open(file: File): Promise<void> {
    const read = await readListFile(file);
    if ('refusal' in read) onProblem(refusalText(read.refusal, file.name));
    else onText(read.text, file.name);
  }

  /** The browser would take many seconds to lay such a text out in the box. */
  function refuseExcess(event: InputEvent): void {
    const excess = excessOf(event.data ?? '');
    if (!excess) return;
    event.preventDefault();
    onProblem(refusalText(excess));
  }

  return (
    <>
      <div class="labelled">
        <label for={id}>{t`Word list`}</label>
        <textarea
          id={id}
          class="field word-list"
          dir="auto"
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={`${t`Paste two columns, or type one pair a line:`}\nder Hund = dog\n3 × 4 = 12`}
          value={text}
          onBeforeInput={refuseExcess}
          onInput={({ currentTarget }) => onText(currentTarget.value)}
        />
      </div>
      <FileButton onPick={([file]) => void open(file!)}>
        {t({ message: 'Word list file', comment: 'Button: pick a CSV, Quizlet or Anki file' })}
      </FileButton>
    </>
  );
}
