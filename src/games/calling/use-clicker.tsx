import { useLayoutEffect, useRef } from 'preact/hooks';

const FORWARD = [' ', 'ArrowRight', 'PageDown'];
const BACK = ['ArrowLeft', 'PageUp'];
/** Some clickers send these, and a keyboard needs them to choose among radio buttons. */
const UP_AND_DOWN = ['ArrowUp', 'ArrowDown'];

/**
 * A presenter's clicker. While calls run it does `next` and `back`; while they stand, it presses the honey button.
 * It never works the control that happens to have the focus, which could change a claim.
 */
export function useClicker(next: (() => void) | undefined, back?: () => void): void {
  const latest = useRef({ next, back });
  latest.current = { next, back };
  useLayoutEffect(() => {
    // A control keeps the focus after a click, and the clicker's keys are not meant for it.
    let wasClicked = false;
    const onKey = (event: KeyboardEvent): void => {
      const { key, repeat, ctrlKey, metaKey, altKey } = event;
      const target = event.target as Element;
      if (key === 'Tab') wasClicked = false;
      if (ctrlKey || metaKey || altKey) return;
      if (target.matches('input:not([type=radio])') && !key.startsWith('Page')) return;
      if (key === ' ' && !wasClicked && target.matches('button, summary, input')) return;
      const dialog = document.querySelector('dialog[open]');
      if (target.matches('input') && (BACK.includes(key) || (wasClicked && UP_AND_DOWN.includes(key)))) {
        return event.preventDefault();
      }
      const honey = (dialog ?? document).querySelector<HTMLElement>('.button.honey');
      const running = dialog ? undefined : latest.current;
      const forward = running?.next ?? honey?.click.bind(honey);
      const action = FORWARD.includes(key) ? forward : BACK.includes(key) && running?.back;
      if (!action) return;
      event.preventDefault();
      if (!repeat) action();
    };
    const listeners = new AbortController();
    addEventListener('keydown', onKey, listeners);
    addEventListener('pointerdown', () => (wasClicked = true), listeners);
    return () => listeners.abort();
  }, []);
}
