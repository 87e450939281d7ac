/** How soon after a finger lifts, and how near, its next touch is the second half of a double tap. */
const SOON = 400;
const NEAR = 20;

interface Touch {
  x: number;
  y: number;
  liftedAt: number;
  /** Where it leads, if it is on a link. */
  href?: string | false;
  /** Weakly, or a screen that has gone would be kept. */
  control?: WeakRef<Element>;
  name?: string | null;
}

function controlAt({ x, y }: Pick<Touch, 'x' | 'y'>): Element | undefined {
  return document.elementFromPoint(x, y)?.closest('a, button, label, input, select, textarea, summary') ?? undefined;
}

/** A list can hand one button on to its next row, so the name counts too. A card stays the same card as it turns. */
function nameOf(control?: Element): Touch['name'] {
  return control?.matches('.card') ? null : (control?.getAttribute('aria-label') ?? control?.textContent);
}

function hasChanged(touch: Touch): boolean {
  const control = controlAt(touch);
  return control !== touch.control?.deref() || nameOf(control) !== touch.name;
}

/**
 * Makes a double tap one tap, on every screen: a second touch, soon after the first and on the same spot, does nothing
 * if something else has come under the finger. Every other touch, and every key, counts at once.
 */
export function guardDoubleTaps(): void {
  let latest: Touch | undefined;
  let repeated: Touch | undefined;
  let isStray = false;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onDown(event: PointerEvent): void {
    const { x, y, timeStamp } = event;
    const isRepeat = latest && timeStamp - latest.liftedAt < SOON && Math.hypot(x - latest.x, y - latest.y) <= NEAR;
    repeated = isRepeat ? latest : undefined;
    isStray = !!repeated && hasChanged(repeated);
    if (isStray) return swallow(event);
    const control = controlAt(event);
    latest = {
      x,
      y,
      liftedAt: -Infinity,
      href: control instanceof HTMLAnchorElement && control.href,
      control: control && new WeakRef(control),
      name: nameOf(control),
    };
  }

  function onUp({ timeStamp }: PointerEvent): void {
    if (latest && !isStray) latest.liftedAt = timeStamp;
    // The next screen can arrive while the finger is down, and would get its click.
    isStray ||= !!repeated && hasChanged(repeated);
  }

  function onMouse(event: MouseEvent): void {
    if (isStray && event.detail) swallow(event);
    if (event.type === 'click') isStray = false;
  }

  // A screen that came by Back, or by a link from outside, is none of the tap's doing.
  addEventListener('hashchange', ({ newURL }) => newURL === latest?.href || (latest = undefined));
  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('mousedown', onMouse, true);
  addEventListener('click', onMouse, true);
}
