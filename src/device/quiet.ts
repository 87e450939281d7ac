const QUIET = 1000;

/** Resolves once the page has fetched no file for a second. A hidden page may get no timer, and is quiet at once. */
export async function untilQuiet(): Promise<void> {
  if (document.hidden) return;
  await new Promise<void>((resolve) => {
    let timer = setTimeout(finish, QUIET);
    const observer = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(finish, QUIET);
    });
    function finish(): void {
      observer.disconnect();
      resolve();
    }
    observer.observe({ type: 'resource' });
  });
}
