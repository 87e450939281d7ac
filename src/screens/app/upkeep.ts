import { computed, effect } from '@preact/signals';
import '../../device/install.ts';
import { applyUpdate, endedHolds, offline, update } from '../../device/offline.ts';
import { checkPersistence } from '../../device/persistence.ts';
import { loadShelves, notes } from '../../storage/shelves.ts';
import { outsideChanges, waiting } from '../../storage/writing.ts';
import { route } from '../route.ts';

/** A reload would lose whatever waits in memory. */
export function reloadIfSafe(): boolean {
  if (waiting.size) return false;
  location.reload();
  return true;
}

/** Home is the one screen where a reload interrupts nothing. */
function updateOnHome(): void {
  const stage = update.value;
  if (route.value.path || !stage || document.querySelector('dialog[open]')) return;
  if (stage === 'applied') reloadIfSafe();
  else applyUpdate().catch(() => {});
}

function goOffline(): void {
  if (!isSecureContext) offline.value = 'insecure';
  else if (!navigator.serviceWorker || import.meta.env.MODE === 'development') offline.value = 'unsupported';
  else {
    import('../../device/service-worker.ts')
      .then(({ startServiceWorker }) => startServiceWorker())
      .catch(() => (offline.value = 'unsupported'));
  }
}

/** Call once the first screen shows, which must not wait for any of this. */
export function settleIn(): void {
  goOffline();
  // Either can wait for the next start.
  import('../../storage/bin.ts').then(({ emptyOldBin }) => emptyOldBin()).catch(() => {});
  import('../../ui/translated-page.ts').then(({ followTranslation }) => followTranslation()).catch(() => {});
}

/** What goes on behind the screens: other windows' changes, persistent storage and updates. */
export function keepUp(): void {
  effect(() => void (outsideChanges.value && loadShelves()));
  computed(() => notes.get('latestResult')?.value).subscribe((result) => void checkPersistence(result !== undefined));
  effect(updateOnHome);
  endedHolds.subscribe(updateOnHome);
  document.addEventListener('visibilitychange', updateOnHome);
}
