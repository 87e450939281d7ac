import { SLIP } from './slips.ts';

/** What each pointer came down on. Weakly, since a button that leaves under a finger never hears it lift. */
const presses = new Map<number, WeakRef<EventTarget>>();
/** The element whose press has been dealt with, and whose `click` may still follow. */
let answered: WeakRef<EventTarget> | null = null;

export interface TapHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(event: PointerEvent): void;
  onTouchEnd(event: TouchEvent): void;
  onClick(event: MouseEvent): void;
}

function distanceOutside({ clientX, clientY, currentTarget }: PointerEvent): number {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
}

/**
 * Handlers for a button that must answer while another finger rests on the glass, when browsers send no `click`.
 * Keyboards and screen readers, which send only `click`, work too. `isSteady` forgives a finger that slips off.
 */
export function onTap(tap: () => void, isSteady = false): TapHandlers {
  return {
    onPointerDown({ button, currentTarget, pointerId, pointerType }) {
      if (button !== 0) return;
      const target = currentTarget as Element;
      presses.set(pointerId, new WeakRef(target));
      // A finger is captured by itself.
      if (isSteady && pointerType === 'mouse') target.setPointerCapture(pointerId);
    },
    onPointerUp(event) {
      const press = presses.get(event.pointerId);
      presses.delete(event.pointerId);
      if (press?.deref() !== event.currentTarget) return;
      const hasLeft = distanceOutside(event) > (isSteady ? SLIP : 0);
      // A captured mouse clicks wherever it is let go.
      if (!hasLeft || isSteady) answered = press;
      if (!hasLeft) tap();
    },
    onPointerCancel: (event) => void presses.delete(event.pointerId),
    // The mouse events that browsers make up after a touch would only hold up the answer's first frame.
    onTouchEnd(event) {
      if (answered?.deref() !== event.currentTarget) return;
      // Or `watchSlips` would answer it once more.
      event.stopImmediatePropagation();
      if (!event.cancelable) return;
      event.preventDefault();
      answered = null;
    },
    onClick(event) {
      const isEcho = event.detail > 0 && answered !== null;
      answered = null;
      if (!isEcho) tap();
    },
  };
}
