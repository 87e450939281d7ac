import { useLayoutEffect, useRef } from 'preact/hooks';

const FORWARD = [' ', 'ArrowRight', 'PageDown'];

/** A presenter's clicker. While calls run it does `next`; while they stand, it presses the honey button. */
export function useClicker(next: (() => void) | undefined): void {
  const latest = useRef(next);
  latest.current = next;
  useLayoutEffect(() => {
    // A button keeps the focus after a click, and the clicker's Space must not press it again.
    let wasClicked = false;
    const onKey = (event: KeyboardEvent): void => {
      const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
      if (key === 'Tab') wasClicked = false;
      if (!FORWARD.includes(key) || ctrlKey || metaKey || altKey || target instanceof HTMLInputElement) return;
      if (key === ' ' && !wasClicked && (target as Element).matches('button, summary')) return;
      const dialog = document.querySelector('dialog[open]');
      const honey = (dialog ?? document).querySelector<HTMLElement>('.button.honey');
      const forward = (!dialog && latest.current) || honey?.click.bind(honey);
      if (!forward) return;
      event.preventDefault();
      if (!repeat) forward();
    };
    const listeners = new AbortController();
    addEventListener('keydown', onKey, listeners);
    addEventListener('pointerdown', () => (wasClicked = true), listeners);
    return () => listeners.abort();
  }, []);
}
