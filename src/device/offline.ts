import { signal } from '@preact/signals';

/** `ready`: all of the app is on the device. `insecure`: plain http, where browsers allow no service worker. */
export const offline = signal<'unknown' | 'loading' | 'ready' | 'insecure' | 'unsupported'>('unknown');

/** `waiting`: a new release has been downloaded. `applied`: it is in charge, but this window still runs the old one. */
export const update = signal<'waiting' | 'applied' | null>(null);

const BUSY = 'card-den/busy';

/** Counts the holds that this window has let go of. A lock is free only a moment after it is released. */
export const endedHolds = signal(0);

/** Keeps every window from applying an update, until the returned function is called. */
export function holdUpdates(): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  navigator.locks
    ?.request(BUSY, { mode: 'shared' }, () => released)
    .then(
      () => endedHolds.value++,
      () => {},
    );
  return release;
}

/** Applying an update deletes the old release's files, so it waits until no window has a table open. */
export async function applyUpdate(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name === BUSY)) return;
  (await navigator.serviceWorker.getRegistration())?.waiting?.postMessage({ type: 'SKIP_WAITING' });
}
