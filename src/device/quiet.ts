const QUIET = 1000;

/** Resolves once the page has fetched no file for a second. A hidden page draws nothing, and is quiet at once. */
export async function untilQuiet(): Promise<void> {
  if (document.hidden) return;
  const wait = document.documentElement.animate(null, QUIET);
  const observer = new PerformanceObserver(() => (wait.currentTime = 0));
  observer.observe({ type: 'resource' });
  await wait.finished;
  observer.disconnect();
}
