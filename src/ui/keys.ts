import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Whether single keys do anything. People who use speech input or tremble can switch them off. */
export const letterKeys = signal(true);

/** Runs a handler for each press of its key, given in lower case. A held key is one press, and dialogs take all keys. */
export function useKeys(handlers: Record<string, (() => void) | undefined>): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const handler = latest.current[event.key?.toLowerCase()];
      if (!handler || !letterKeys.value || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLInputElement || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      handler();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
