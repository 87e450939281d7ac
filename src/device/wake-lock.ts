/** Keeps the screen on until the returned function is called. A refusal only means that the screen may dim. */
export function keepAwake(): () => void {
  let held: Promise<WakeLockSentinel | void> | undefined;
  const release = (): void => void held?.then((lock) => lock?.release()).catch(() => {});
  // Hiding the app drops the lock.
  const request = (): void => {
    release();
    if (document.visibilityState === 'visible') held = navigator.wakeLock?.request('screen').catch(() => {});
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
