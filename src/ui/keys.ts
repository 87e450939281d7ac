import { computed, signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Whether single keys do anything. People who use speech input or tremble can switch them off. */
export const letterKeys = signal(true);

const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches('input, textarea, select');

/** No browser tells. A mouse suggests one, and a key that is pressed outside a text box proves it. */
export const hasKeyboard = signal(matchMedia('(hover: hover) and (pointer: fine)').matches);
addEventListener('keydown', (event) => void (isTyping(event) || (hasKeyboard.value = true)), true);

/** Whether a button should show its letter. */
export const showsKeys = computed(() => letterKeys.value && hasKeyboard.value);

/** What a key may mean: what it types and, if that is no Latin letter, what an English keyboard has in its place. */
function meanings({ key = '', code = '', shiftKey }: KeyboardEvent): string[] {
  const typed = key.toLowerCase();
  if (/^[a-z]$/.test(typed)) return [typed];
  return [typed, code === 'Slash' && shiftKey ? '?' : code.replace(/^Key(.)$|.*/, '$1').toLowerCase()];
}

/** Runs a handler for each press of its key, given in lower case. A held key is one press, and dialogs take all keys. */
export function useKeys(handlers: Record<string, (() => void) | undefined>): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const handler = meanings(event)
        .map((key) => latest.current[key])
        .find(Boolean);
      if (!handler || !letterKeys.value || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (isTyping(event) || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      handler();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
