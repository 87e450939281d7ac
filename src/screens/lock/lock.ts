import { tables } from '../../games/index.ts';
import { setting } from '../../storage/settings.ts';
import { route } from '../route.ts';

/** Long enough to finish a chore without being asked twice. */
const OPEN_FOR = 120_000;

let openUntil = 0;
let screensOpen = 0;

// Home and a table are where the tablet is handed back to a child.
route.subscribe(({ path }) => {
  if (!path || tables.some((table) => table.path === path)) lockAgain();
});

export function isLocked(): boolean {
  return !!setting('lock') && !screensOpen && performance.now() >= openUntil;
}

export function unlock(): void {
  openUntil = performance.now() + OPEN_FOR;
}

export function lockAgain(): void {
  openUntil = 0;
}

/** While a guarded screen is on show, nothing on it asks again. Gives the function that lets go. */
export function holdOpen(): () => void {
  screensOpen++;
  return () => void screensOpen--;
}
