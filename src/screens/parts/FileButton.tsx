import type { ComponentChildren, Ref, VNode } from 'preact';

interface FileButtonProps {
  class?: string;
  accept?: string;
  multiple?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  /** Gets one file or more. */
  onPick(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ class: kind, inputRef, onPick, children, ...picker }: FileButtonProps): VNode {
  function pick(input: HTMLInputElement): void {
    if (input.files?.length) onPick([...input.files]);
    // Otherwise choosing the same files again would be no change.
    input.value = '';
  }

  return (
    <label class={`button file-picker ${kind ?? ''}`}>
      {children}
      <input ref={inputRef} type="file" {...picker} onChange={({ currentTarget }) => pick(currentTarget)} />
    </label>
  );
}
