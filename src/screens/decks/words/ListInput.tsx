import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { excessOf } from '../../../decks/lists/limits.ts';
import { RoundButton } from '../../../ui/Icon.tsx';
import { FileButton } from '../../parts/FileButton.tsx';
import { refusalText } from './refusals.ts';

interface ListInputProps {
  text: string;
  /** The name of a file that is read in place of the text. */
  file?: string;
  /** `isAnother`: nothing of the earlier text is left. */
  onText(text: string, isAnother: boolean): void;
  onFile(file?: File): void;
  onProblem(problem: string): void;
}

export function ListInput({ text, file, onText, onFile, onProblem }: ListInputProps): VNode {
  const id = useId();
  const replacesAll = useRef(false);

  function beforeInput(event: InputEvent): void {
    const { selectionStart, selectionEnd, value } = event.target as HTMLTextAreaElement;
    replacesAll.current = selectionEnd - selectionStart === value.length;
    // The browser would take many seconds to lay such a text out in the box.
    const excess = excessOf(event.data ?? '');
    if (!excess) return;
    event.preventDefault();
    onProblem(refusalText(excess));
  }

  function removeFile(): void {
    onFile();
    document.getElementById(id)!.focus();
  }

  return (
    <>
      <div class="labelled">
        <label for={id}>{t`Word list`}</label>
        <textarea
          id={id}
          class={file ? 'field word-list one-line' : 'field word-list'}
          dir="auto"
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={
            file
              ? t`From the file below`
              : `${t`Paste two columns, or type one pair a line:`}\nder Hund = dog\n3 × 4 = 12\n${t`For spelling, one word a line.`}`
          }
          value={file ? '' : text}
          onBeforeInput={beforeInput}
          onInput={({ currentTarget }) => onText(currentTarget.value, replacesAll.current || !currentTarget.value)}
        />
      </div>
      {file && (
        <p class="picked-file">
          <bdi translate={false}>{file}</bdi>
          <RoundButton icon="close" label={t`Remove`} onClick={removeFile} />
        </p>
      )}
      <FileButton onPick={([picked]) => onFile(picked)}>
        {t({ message: 'Word list file', comment: 'Button: pick a CSV, Quizlet or Anki file' })}
      </FileButton>
      {!file && !text && (
        <small class="soft">{t`Pick or drop a spreadsheet, a document, a text file or an Anki package.`}</small>
      )}
    </>
  );
}
