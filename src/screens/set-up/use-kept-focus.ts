import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const buttonsIn = (frame: Element | null): HTMLElement[] => [
  ...(frame?.querySelectorAll<HTMLElement>('button:enabled') ?? []),
];

/** When the button in focus goes or is disabled, the one that is now in its place within the frame gets the focus. */
export function useKeptFocus(): RefObject<HTMLFieldSetElement | null> {
  const frame = useRef<HTMLFieldSetElement>(null);
  // Read while rendering, before the button goes.
  const focused = document.activeElement as HTMLElement;
  const place = buttonsIn(frame.current).indexOf(focused);
  useLayoutEffect(() => {
    const buttons = buttonsIn(frame.current);
    if (place >= 0 && !buttons.includes(focused)) (buttons[place] ?? buttons.at(-1))?.focus({ preventScroll: true });
  });
  return frame;
}
