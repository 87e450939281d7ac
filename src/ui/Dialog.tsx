import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import './dialog.css';
import { RoundButton } from './Icon.tsx';
import { t } from './texts/pieces.ts';

interface DialogProps {
  title: string;
  /** Called for Escape, the system's Back and the close button. The owner then stops rendering the dialog. */
  onClose(): void;
  /** Leave out the close button where the dialog's own buttons offer the way out. */
  hasCloseButton?: boolean;
  class?: string;
  describedBy?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, hasCloseButton, class: kind, describedBy, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog ${kind ?? ''}`}
      aria-labelledby={titleId}
      aria-describedby={describedBy}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <div class="dialog-sheet panel">
        <header>
          <h2 id={titleId}>{title}</h2>
          {hasCloseButton && <RoundButton icon="close" label={t.close} onClick={onClose} />}
        </header>
        {children}
      </div>
    </dialog>
  );
}
