import { signal } from '@preact/signals';

/** True once it is known that the device may lock its screen all the same. */
export const mayLock = signal(false);

/** Before iPadOS 18.4, a home-screen app's lock holds nothing, even where it is granted. */
function isOldHomeScreenApp(): boolean {
  const [, major = 0, minor = 0] = /(?:Version\/|OS )(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
  return !!(navigator as { standalone?: boolean }).standalone && Number(major) * 100 + Number(minor) < 1804;
}

async function requestLock(): Promise<WakeLockSentinel | undefined> {
  const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
  mayLock.value = !lock || isOldHomeScreenApp();
  return lock;
}

/** Keeps the screen on, as far as the device allows, until the returned function is called. */
export function keepAwake(): () => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void held?.then((lock) => lock?.release()).catch(() => {});
  // Hiding the app drops the lock.
  const request = (): void => {
    release();
    if (document.visibilityState === 'visible') held = requestLock();
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
