import { computed, effect } from '@preact/signals';
import { applyUpdate, endedHolds, offline, update } from '../../device/offline.ts';
import { checkPersistence } from '../../device/persistence.ts';
import { untilQuiet } from '../../device/quiet.ts';
import { startServiceWorker } from '../../device/service-worker.ts';
import { followTheDay } from '../../device/today.ts';
import { emptyOldBin } from '../../storage/bin.ts';
import { followOtherWindows, notes } from '../../storage/shelves.ts';
import { trouble, write } from '../../storage/writing.ts';
import { guardDoubleTaps } from '../../ui/double-tap.ts';
import { followTranslation } from '../../ui/translated-page.ts';
import { needsSteadyTaps } from '../people/large-text.ts';
import { followPortraits } from '../people/follow-portraits.ts';
import { route } from '../route.ts';
import { followSwitches } from '../scanning/follow.ts';
import { reloadIfSafe } from './reload.ts';

export { Notices } from './Notices.tsx';

/** Home is the one screen where a reload interrupts nothing. */
const isOnHome = (): boolean => !route.value.path && !document.querySelector('dialog[open]');

/** Chromium can put a release off for minutes if the old worker is asked for a file just as it makes way. */
async function applyWhenQuiet(): Promise<void> {
  await untilQuiet();
  if (isOnHome()) await applyUpdate();
}

function updateOnHome(): void {
  const stage = update.value;
  if (!isOnHome() || !stage) return;
  if (stage === 'waiting') applyWhenQuiet().catch(() => {});
  // A change that is on its way to the database puts the reload off only until it is there.
  else if (!reloadIfSafe() && !trouble.peek()) void write([]).then(updateOnHome);
}

function goOffline(): void {
  if (!isSecureContext) offline.value = 'insecure';
  else if (!navigator.serviceWorker || import.meta.env.MODE === 'development') offline.value = 'unsupported';
  else startServiceWorker().catch(() => (offline.value = 'unsupported'));
}

/** What goes on behind the screens. It loads once the first one shows, which must not wait for any of it. */
export function keepUp(): void {
  guardDoubleTaps(() => needsSteadyTaps.peek());
  followTranslation();
  followSwitches();
  followPortraits();
  followTheDay();
  goOffline();
  void emptyOldBin();
  followOtherWindows();
  computed(() => notes.get('latestResult')?.value).subscribe((result) => void checkPersistence(result !== undefined));
  effect(updateOnHome);
  endedHolds.subscribe(updateOnHome);
  document.addEventListener('visibilitychange', updateOnHome);
}
