import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { List } from '../../../decks/lists/read.ts';
import { NO_SEPARATOR, SEPARATORS } from '../../../decks/lists/text/separators.ts';
import { Select } from '../../parts/Select.tsx';

const OFFERED = [...SEPARATORS, NO_SEPARATOR];

function separatorName(separator: string): string {
  const names = new Map([
    ['\t', t({ message: 'Tab', comment: 'The tabulator character' })],
    [';', t`Semicolon`],
    [',', t`Comma`],
    [NO_SEPARATOR, t({ message: 'None', context: 'list', comment: 'No separator, or no column for notes' })],
  ]);
  return names.get(separator) ?? `a ${separator.trim()} b`;
}

interface SeparatorProps {
  separator: string;
  onChange(separator: string): void;
}

export function SeparatorChoice({ separator, onChange }: SeparatorProps): VNode {
  const [typed, setTyped] = useState(OFFERED.includes(separator) ? undefined : separator);
  const other = t({ message: 'Another sign', comment: 'A separator that the user types' });

  function type(sign: string): void {
    setTyped(sign);
    if (sign) onChange(sign);
  }

  function choose(sign: string | undefined): void {
    setTyped(sign === undefined ? '' : undefined);
    if (sign !== undefined) onChange(sign);
  }

  return (
    <>
      <Select
        title={t({ message: 'Separator', comment: 'The sign between the two sides in each row of a list' })}
        options={[
          ...OFFERED.map((value) => ({ value, label: separatorName(value) })),
          { value: undefined, label: other },
        ]}
        value={typed === undefined && OFFERED.includes(separator) ? separator : undefined}
        onChange={choose}
      />
      {typed !== undefined && (
        <label class="labelled">
          <b>{other}</b>
          <input
            class="field"
            maxLength={10}
            autocomplete="off"
            autocapitalize="off"
            value={typed}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
      )}
    </>
  );
}

export const questionText = (): string => t`This list can be read in more than one way. Choose the right one.`;

/** Each reading that fits, as a button that shows its first cards. */
export function ReadingQuestion({
  question,
  onChange,
}: Required<Pick<List, 'question'>> & Pick<SeparatorProps, 'onChange'>): VNode {
  return (
    <fieldset class="reading-question">
      <legend class="row-title">{questionText()}</legend>
      {question.map(({ separator, first }) => (
        <button type="button" class="button" onClick={() => onChange(separator)}>
          <span>{separatorName(separator)}</span>
          {first.flatMap(({ sides }) => sides.map(({ text }) => <bdi translate={false}>{text}</bdi>))}
        </button>
      ))}
    </fieldset>
  );
}
