import { followed, litAt, type Place, START, stepped } from './place.ts';
import { boxOf, readRows } from './rows.ts';
import './scanning.css';

/** Somebody who plays with switches, and their seat if a table is open. */
export interface Scanner {
  switches: 1 | 2;
  /** With one switch, how long the highlight rests on each thing. */
  pace: number;
  seat?: number;
}

/** A switch arrives as one of these. Of two, the first steps and the second picks. */
const KEYS = [' ', 'Enter'];

const isField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, select, input:not([type=radio], [type=checkbox])');

/** Steps a highlight through the screen's rows, and then a row's items, until the function that it gives is called. */
export function scan(scanners: readonly Scanner[]): () => void {
  const seats = scanners.flatMap(({ seat }) => seat ?? []);
  let rows: HTMLElement[][] = [];
  let place: Place = START;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Somebody else has the screen just now: the highlight is gone until a switch is pressed, or the screen changes. */
  let isResting = false;
  /** Somebody else is using the keyboard, and needs Space and Enter. */
  let hasTypist = false;

  /** Where all play at once, the slowest sets the pace. */
  function scanner(): Scanner {
    const turn = document.querySelector<HTMLElement>('[data-seat][aria-current]')?.dataset.seat;
    const slowest = scanners.toSorted((one, other) => other.pace - one.pace)[0]!;
    return scanners.find(({ seat }) => turn && seat === Number(turn)) ?? slowest;
  }

  function light(lit: readonly HTMLElement[]): void {
    for (const box of document.querySelectorAll('[data-lit]')) box.removeAttribute('data-lit');
    for (const control of lit) boxOf(control).setAttribute('data-lit', lit.length > 1 ? 'row' : 'one');
  }

  function goTo(next: Place): void {
    place = next;
    clearTimeout(timer);
    const lit = isResting ? [] : litAt(place, rows);
    light(lit);
    if (!lit[0]) return;
    boxOf(lit[0]).scrollIntoView({ block: 'nearest' });
    // A screen reader then says it.
    if (lit.length === 1) lit[0].focus({ preventScroll: true });
    const { switches, pace } = scanner();
    if (switches === 1) timer = setTimeout(step, pace);
  }

  function refresh(): void {
    const before = rows;
    rows = readRows(seats);
    const next = followed(place, before, rows);
    if (litAt(next, rows)[0] !== litAt(place, before)[0]) return goTo(next);
    place = next;
    if (!isResting) light(litAt(place, rows));
  }

  function step(): void {
    refresh();
    if (rows.length) goTo(stepped(place, rows));
  }

  function pick(): void {
    const lit = litAt(place, rows);
    if (lit.length > 1) return goTo({ ...place, item: 0 });
    goTo(START);
    lit[0]?.click();
  }

  function rest(isOn: boolean): void {
    if (isOn === isResting) return;
    isResting = isOn;
    goTo(START);
  }

  function onKey(event: KeyboardEvent): void {
    const { key, type, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (!KEYS.includes(key)) {
      if (key === 'Tab' || key.startsWith('Arrow')) hasTypist = true;
      if (isField(target)) rest(true);
      return;
    }
    if (ctrlKey || metaKey || altKey || (isResting && isField(target)) || (hasTypist && !rows.length)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (repeat || type === 'keyup') return;
    hasTypist = false;
    if (isResting) rest(false);
    else if (scanner().switches === 2 && key === KEYS[0]) step();
    else pick();
  }

  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true, passive: false };
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, options);
  // At a table the others play by touch all the while.
  for (const type of ['pointerdown', 'wheel']) {
    addEventListener(type, ({ target }) => rest(!seats.length || isField(target)), { ...options, passive: true });
  }
  addEventListener('hashchange', () => rest(false), options);
  const changes = new MutationObserver(refresh);
  const attributeFilter = ['open', 'class', 'disabled', 'aria-disabled', 'aria-current', 'data-scan'];
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter });
  refresh();

  return () => {
    listeners.abort();
    changes.disconnect();
    clearTimeout(timer);
    light([]);
  };
}
