import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameProblem } from './name-problem.ts';

interface NameFieldProps {
  label: string;
  name: string;
  onName(name: string): void;
}

/** Keeps each sound name as it is typed, so there is nothing to save. Leaving an unsound one brings back the old. */
export function NameField({ label, name, onName }: NameFieldProps): VNode {
  const [edit, setEdit] = useState<{ before: string; typed: string }>();
  const problem = edit && nameProblem(edit.typed.trim());

  function type(typed: string): void {
    const before = edit?.before ?? name;
    setEdit({ before, typed });
    onName(nameProblem(typed.trim()) ? before : typed.trim());
  }

  return (
    <>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        enterKeyHint="done"
        aria-label={label}
        aria-invalid={!!problem}
        value={edit?.typed ?? name}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => setEdit(undefined)}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
