import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { afterPaint } from './after-paint.ts';

/** Draws its children one frame late: for a picture that nobody could see in the frame that answers a finger. */
export function Later({ children }: { children: ComponentChildren }): ComponentChildren {
  const [isDue, setDue] = useState(false);
  useLayoutEffect(() => afterPaint(() => setDue(true)), []);
  return isDue && children;
}
