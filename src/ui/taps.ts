/** With steady taps: how long after a press a second one on the same button is a tremor, and how far a press may slip off. */
const TREMOR = 1000;
const SLIP = 48;

interface Press {
  /** Weakly, since a button that leaves under a finger never hears it lift. */
  on: WeakRef<EventTarget>;
  isTremor: boolean;
}

/** By pointer. */
const presses = new Map<number, Press>();
/** When each button's latest tap lifted. */
const liftedAt = new WeakMap<EventTarget, number>();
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
 * Keyboards and screen readers, which send only `click`, work too. `isSteady` forgives a shaky hand.
 */
export function onTap(tap: () => void, isSteady = false): TapHandlers {
  return {
    onPointerDown({ button, currentTarget, pointerId, pointerType, timeStamp }) {
      if (button !== 0) return;
      const target = currentTarget as Element;
      const isTremor = isSteady && timeStamp - (liftedAt.get(target) ?? -Infinity) < TREMOR;
      presses.set(pointerId, { on: new WeakRef(target), isTremor });
      // A finger is captured by itself.
      if (isSteady && pointerType === 'mouse') target.setPointerCapture(pointerId);
    },
    onPointerUp(event) {
      const press = presses.get(event.pointerId);
      presses.delete(event.pointerId);
      if (press?.on.deref() !== event.currentTarget) return;
      const hasLeft = distanceOutside(event) > (isSteady ? SLIP : 0);
      // A captured mouse clicks wherever it is let go.
      if (!hasLeft || isSteady) answered = press.on;
      if (hasLeft || press.isTremor) return;
      liftedAt.set(event.currentTarget!, event.timeStamp);
      tap();
    },
    onPointerCancel: (event) => void presses.delete(event.pointerId),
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
