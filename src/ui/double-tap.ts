import { closestControl, watchSlips, SLIP } from './slips.ts';

/** How soon after a finger lifts, and how near, another touch belongs to the same press. */
const QUICK = { soon: 400, near: 20 };
const SHAKY = { soon: 1000, near: SLIP };

/** Pressed twice on purpose, by a hand that is steady. For cards, the game's rules say what that does. */
const REPEATS = '.card, [data-repeats]';
/** A second touch selects a word. */
const FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';

interface Press {
  x: number;
  y: number;
  liftedAt: number;
  /** Where it leads, if it is on a link. */
  href?: string | false;
  /** Weakly, or a screen that has gone would be kept. */
  control?: WeakRef<Element>;
  name?: string | null;
}

const controlAt = ({ x, y }: Pick<Press, 'x' | 'y'>): Element | undefined =>
  closestControl(document.elementFromPoint(x, y));

/** A list can hand one button on to its next row, so the name counts too. A card stays the same card as it turns. */
function nameOf(control?: Element): Press['name'] {
  return control?.matches('.card') ? null : (control?.getAttribute('aria-label') ?? control?.textContent);
}

function hasChanged(press: Press): boolean {
  const control = controlAt(press);
  return control !== press.control?.deref() || nameOf(control) !== press.name;
}

function follows(event: PointerEvent, control: Element | undefined, press: Press, isShaky: boolean): boolean {
  const { soon, near } = isShaky ? SHAKY : QUICK;
  if (event.timeStamp - press.liftedAt >= soon) return false;
  const isOnSame = !!control && control === press.control?.deref();
  return (isShaky && isOnSame) || Math.hypot(event.x - press.x, event.y - press.y) <= near;
}

function wouldActAgain(control: Element | undefined, press: Press, isShaky: boolean): boolean {
  if (hasChanged(press)) return true;
  if (control?.matches(FIELDS)) return false;
  if (isShaky) return !!(control ?? press.control);
  return !!control && control === press.control?.deref() && !control.matches(REPEATS);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double tap one tap, on every screen. Every other touch, and every key, counts at once. For a shaky hand the
 * wait is longer and the spot wider, and each ignored touch renews the wait. Where each seat has buttons of its own,
 * its `data-shaky` overrules `isHandShaky`.
 */
export function guardDoubleTaps(isHandShaky: () => boolean): void {
  /** Several, since others at the table may touch it in between. */
  let recent: Press[] = [];
  /** By pointer: the press whose wait begins as it lifts. */
  const down = new Map<number, Press>();
  let repeated: Press | undefined;
  let isStray = false;

  function onDown(event: PointerEvent): void {
    const { x, y, timeStamp, pointerId } = event;
    const control = controlAt(event);
    const seat = control?.closest<HTMLElement>('[data-shaky]');
    const isShaky = seat ? seat.dataset.shaky === 'true' : isHandShaky();
    recent = recent.filter(({ liftedAt }) => timeStamp - liftedAt < SHAKY.soon);
    // A quick hand that has been elsewhere since has come back on purpose.
    repeated = (isShaky ? recent : recent.slice(-1)).findLast((press) => follows(event, control, press, isShaky));
    isStray = !!repeated && wouldActAgain(control, repeated, isShaky);
    if (isStray) swallow(event);
    if (isStray && !isShaky) return;
    const href = isStray ? repeated!.href : control instanceof HTMLAnchorElement && control.href;
    const weakly = control && new WeakRef(control);
    down.set(pointerId, { x, y, liftedAt: timeStamp, href, control: weakly, name: nameOf(control) });
  }

  function onUp({ timeStamp, pointerId }: PointerEvent): void {
    const press = down.get(pointerId);
    down.delete(pointerId);
    if (press) recent.push({ ...press, liftedAt: timeStamp });
    // The next screen can arrive while the finger is down, and would get its click.
    isStray ||= !!repeated && hasChanged(repeated);
  }

  function onMouse(event: MouseEvent): void {
    if (isStray && event.detail) swallow(event);
    if (event.type === 'click') isStray = false;
  }

  /** The browser may have taken the touch for the start of a scroll, and cancelled its pointer. */
  function onSlip(control: HTMLElement, { x, y }: Pick<Press, 'x' | 'y'>, liftedAt: number): void {
    if (isStray) return;
    const href = control instanceof HTMLAnchorElement && control.href;
    recent.push({ x, y, liftedAt, href, control: new WeakRef(control), name: nameOf(control) });
    control.click();
  }

  // A screen that came by Back, or by a link from outside, is none of the tap's doing.
  addEventListener('hashchange', ({ newURL }) => (recent = recent.filter(({ href }) => href === newURL)));
  // Whoever has typed or picked something in between means the next press.
  addEventListener('keydown', () => (recent = []), true);
  addEventListener(
    'input',
    ({ target }) => (target as Element).matches(`select, [type=file], ${FIELDS}`) && (recent = []),
    true,
  );
  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('pointercancel', ({ pointerId }) => down.delete(pointerId), true);
  addEventListener('mousedown', onMouse, true);
  addEventListener('click', onMouse, true);
  watchSlips(isHandShaky, onSlip);
}
