import { t } from '@lingui/core/macro';
import padlock from 'picture:locked';
import { type ComponentChildren, render, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog.tsx';
import { Page } from '../Page.tsx';
import { holdOpen, isLocked } from './lock.ts';
import { Question } from './Question.tsx';

const title = (): string => t`For grown-ups`;

/** Runs `action` now or, with the lock on, once a grown-up has answered. Either way it runs within a tap. */
export function guard(action: () => void): void {
  if (!isLocked()) return action();
  const host = document.body.appendChild(document.createElement('div'));
  function close(): void {
    removeEventListener('popstate', close);
    render(null, host);
    host.remove();
  }
  function goOn(): void {
    close();
    action();
  }
  addEventListener('popstate', close);
  render(
    <Dialog title={title()} hasCloseButton onClose={close}>
      <Question onSolved={goOn} />
    </Dialog>,
    host,
  );
}

interface GuardedProps {
  /** For a part of a screen, which leaves a button in its place. Without it, the question fills the screen. */
  isSection?: boolean;
  children: ComponentChildren;
}

/** Once shown, the children stay for as long as their screen does, so that nobody is locked out of half-done work. */
export function Guarded({ isSection, children }: GuardedProps): VNode {
  const [isOpen, setIsOpen] = useState(() => !isLocked());
  const open = (): void => setIsOpen(true);
  useLayoutEffect(() => (isOpen ? holdOpen() : undefined), [isOpen]);
  if (isOpen) return <>{children}</>;
  return isSection ? (
    <button type="button" class="button" onClick={() => guard(open)}>
      <img src={padlock} alt="" />
      {title()}
    </button>
  ) : (
    <Page title={title()}>
      <div class="message panel">
        <img src={padlock} alt="" />
        <Question onSolved={open} />
      </div>
    </Page>
  );
}
