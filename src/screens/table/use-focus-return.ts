import { useLayoutEffect, useRef } from 'preact/hooks';

/** A pause hides the board, which loses the focus. This gives it back, or after a new deal to the table's heading. */
export function useFocusReturn(isPaused: boolean): void {
  const focused = useRef<Element | null>(null);
  // Read while rendering, before the board is hidden.
  if (isPaused) focused.current ??= document.activeElement;
  useLayoutEffect(() => {
    if (isPaused) return;
    (focused.current as HTMLElement | null)?.focus();
    focused.current = null;
    if (document.activeElement === document.body) document.querySelector('h1')?.focus();
  }, [isPaused]);
}
