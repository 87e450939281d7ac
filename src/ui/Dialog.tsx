import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import './dialog.css';
import { RoundButton } from './Icon.tsx';

interface DialogProps {
  title: string;
  /** Called for Escape, the system's Back and the close button. The owner then stops rendering the dialog. */
  onClose(): void;
  /** Leave out the close button where the dialog's own buttons offer the way out. */
  hasCloseButton?: boolean;
  class?: string;
  describedBy?: string;
  /** Drawn over the whole screen, behind the sheet. */
  backdrop?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: DialogProps): VNode {
  const { title, onClose, hasCloseButton, class: kind, describedBy, backdrop, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    // For the styles. Asking `:has()` of the body instead would restyle the whole page whenever it gains an element.
    const covered = document.querySelectorAll('dialog[open]:not([data-covered])');
    for (const under of covered) under.setAttribute('data-covered', '');
    element.showModal();
    return () => {
      for (const under of covered) under.removeAttribute('data-covered');
      // Closing, unlike removing, gives the focus back.
      element.close();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog ${kind ?? ''}`}
      aria-labelledby={titleId}
      aria-describedby={describedBy}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      {backdrop}
      <div class="dialog-sheet panel">
        <header>
          <h2 id={titleId}>{title}</h2>
          {hasCloseButton && <RoundButton icon="close" label={t`Close`} onClick={onClose} />}
        </header>
        {children}
      </div>
    </dialog>
  );
}
