/** The element that each pointer went down on. Weakly, since one that leaves under a finger never hears it lift. */
const pressed = new Map<number, WeakRef<EventTarget>>();

export interface TapHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(event: PointerEvent): void;
  onTouchEnd(event: TouchEvent): void;
  onClick(event: MouseEvent): void;
}

/** The element whose tap has been answered, and whose `click` may still follow. */
let answered: WeakRef<EventTarget> | null = null;

function liesWithin({ clientX, clientY, currentTarget }: PointerEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/**
 * Handlers for a button that must answer while another finger rests on the glass, when browsers send no `click`.
 * Keyboards and screen readers, which send only `click`, work too.
 */
export function onTap(tap: () => void): TapHandlers {
  return {
    onPointerDown(event) {
      if (event.button === 0) pressed.set(event.pointerId, new WeakRef(event.currentTarget!));
    },
    onPointerUp(event) {
      const began = pressed.get(event.pointerId);
      pressed.delete(event.pointerId);
      if (began?.deref() !== event.currentTarget || !liesWithin(event)) return;
      answered = began;
      tap();
    },
    onPointerCancel: (event) => void pressed.delete(event.pointerId),
    // The mouse events that browsers make up after a touch would only hold up the answer's first frame.
    onTouchEnd(event) {
      if (answered?.deref() !== event.currentTarget || !event.cancelable) return;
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
