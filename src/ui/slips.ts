/** How far a shaky finger may slip, and still mean what it came down on. */
export const SLIP = 48;
/** A browser may send no click for a touch that moves further than this, or lasts longer. */
const TAP = { drift: 8, time: 400 };

export function closestControl(element: EventTarget | null): HTMLElement | undefined {
  const controls = 'a, button, label, input, select, textarea, summary';
  return (element instanceof Element && element.closest<HTMLElement>(controls)) || undefined;
}

/** These open only for the browser's own click, and a seat's buttons follow the finger by themselves. */
const LEFT_ALONE = 'select, textarea, .field, [data-shaky] *';

type OnSlip = (control: HTMLElement, from: { x: number; y: number }, liftedAt: number) => void;

/** Reports a touch that slipped or lingered on a control without scrolling it, and holds back the browser's click. */
export function watchSlips(isWanted: () => boolean, onSlip: OnSlip): void {
  function follow(control: HTMLElement, { identifier, clientX: x, clientY: y }: Touch, since: number): void {
    const { top, left } = control.getBoundingClientRect();
    const listeners = new AbortController();
    function onEnd(event: TouchEvent): void {
      const touch = [...event.changedTouches].find((one) => one.identifier === identifier);
      if (!touch) return;
      listeners.abort();
      const drift = Math.hypot(touch.clientX - x, touch.clientY - y);
      const isTap = drift <= TAP.drift && event.timeStamp - since <= TAP.time;
      if (event.type === 'touchcancel' || isTap || drift > SLIP) return;
      const now = control.getBoundingClientRect();
      if (Math.hypot(now.top - top, now.left - left) > TAP.drift) return;
      if (event.cancelable) event.preventDefault();
      onSlip(control, { x, y }, event.timeStamp);
    }
    // On the control, after its own handlers, so that these go with it if it leaves under the finger.
    for (const type of ['touchend', 'touchcancel'] as const)
      control.addEventListener(type, onEnd, { signal: listeners.signal });
  }

  addEventListener('touchstart', ({ changedTouches, timeStamp }) => {
    if (!isWanted()) return;
    for (const touch of changedTouches) {
      const control = closestControl(touch.target);
      if (control && !control.matches(LEFT_ALONE)) follow(control, touch, timeStamp);
    }
  });
}
