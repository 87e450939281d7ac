/**
 * What a switch can reach, read from the page, so that every screen has it. A board can say three things:
 * `data-seat` around what is one seat's, `data-scan="only"` on what must be answered before anything else,
 * and `data-scan="anyone"` on the same if it is nobody's turn to do so.
 */

const PRESSABLE = 'button, a[href], summary, input:is([type=radio], [type=checkbox]), [data-scan]';
const OUT_OF_PLAY = ':disabled, [aria-disabled=true], [inert] *, [aria-hidden=true] *, .card:is(.matched, .gone)';
const GROUP = '[role=group], fieldset, ul, ol, nav, header, footer';

/** What is seen of a control: a radio button or a checkbox hides in its label. */
export const boxOf = (control: Element): Element => control.closest('label') ?? control;

function isSeen(control: Element): boolean {
  const box = boxOf(control);
  return box.getBoundingClientRect().height > 1 && getComputedStyle(box).visibility === 'visible';
}

/** Round buttons make one row, however they are laid out. */
function isBeside(one: Element, other: Element): boolean {
  if (one.closest(GROUP) !== other.closest(GROUP)) return false;
  const isRound = [one, other].map((control) => control.matches('.round:not(header *)'));
  if (isRound.includes(true)) return !isRound.includes(false) && one.parentElement === other.parentElement;
  const [first, second] = [boxOf(one).getBoundingClientRect(), boxOf(other).getBoundingClientRect()];
  const apart = Math.abs(first.top + first.bottom - second.top - second.bottom) / 2;
  return apart < Math.min(first.height, second.height) / 2;
}

/** The next thing to press comes first, and the ways out last. */
function rankOf(row: readonly Element[]): number {
  if (row.some((control) => control.matches('.honey, [data-scan]'))) return 0;
  return row.every((control) => control.matches('.round, header *')) ? 2 : 1;
}

const seatOf = (element: Element): number | undefined => {
  const seat = element.closest<HTMLElement>('[data-seat]')?.dataset.seat;
  return seat === undefined ? undefined : Number(seat);
};

/** The rows to scan, for these seats. None while it is another seat's turn. */
export function readRows(seats: readonly number[]): HTMLElement[][] {
  const dialog = [...document.querySelectorAll('dialog[open]')].findLast(isSeen);
  const isOurs = (element: Element): boolean => seatOf(element) === undefined || seats.includes(seatOf(element)!);
  const all = [...(dialog ?? document).querySelectorAll<HTMLElement>(PRESSABLE)].filter(
    (control) => !control.matches(OUT_OF_PLAY) && isOurs(control) && isSeen(control),
  );
  const mover = dialog ? null : document.querySelector('[data-seat][aria-current]');
  if (mover && !isOurs(mover) && !all.some((control) => control.matches('.honey, [data-scan=anyone]'))) return [];
  const isAsked = all.some((control) => control.dataset.scan);
  const rows: HTMLElement[][] = [];
  for (const control of isAsked ? all.filter((one) => one.matches('[data-scan], .round')) : all) {
    const row = rows.find(([first]) => isBeside(first!, control));
    if (row) row.push(control);
    else rows.push([control]);
  }
  return rows.sort((one, other) => rankOf(one) - rankOf(other));
}
