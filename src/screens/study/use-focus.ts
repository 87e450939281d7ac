import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Gives its element the focus whenever an input changes: within the tap, or a phone would not raise its keyboard. */
export function useFocus<Element extends HTMLElement>(inputs: readonly unknown[]): RefObject<Element | null> {
  const element = useRef<Element>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), inputs);
  return element;
}

/** For `onMouseDown`: the press leaves the focus in the text box, and the keyboard up. */
export const keepFocus = (event: Event): void => event.preventDefault();
