import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A phone's keyboard covers the page without making it smaller. This tells the element what is left in view. */
export function useVisibleArea(): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    function fit(): void {
      const { height, offsetTop, scale } = visualViewport!;
      // Somebody who has zoomed in wants to move about the whole page.
      const isZoomed = scale > 1.01;
      element.current!.style.setProperty('--visible-height', isZoomed ? null : `${height}px`);
      element.current!.style.setProperty('--visible-top', isZoomed ? null : `${offsetTop}px`);
    }
    const listeners = new AbortController();
    for (const change of ['resize', 'scroll'])
      visualViewport?.addEventListener(change, fit, { signal: listeners.signal });
    return () => listeners.abort();
  }, []);
  return element;
}
