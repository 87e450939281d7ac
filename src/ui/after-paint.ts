let waiting: (() => void)[] = [];
let observer: IntersectionObserver | undefined;

/**
 * Runs `work` once the next frame is drawn, so that it keeps no finger waiting. A hidden page draws none, so this is
 * only for work that matters to the eye or the ear. An observer reports after the frame, and needs no timer.
 */
export function afterPaint(work: () => void): void {
  observer ??= new IntersectionObserver(() => {
    observer!.disconnect();
    const due = waiting;
    waiting = [];
    for (const run of due) run();
  });
  if (waiting.push(work) === 1) observer.observe(document.body);
}
