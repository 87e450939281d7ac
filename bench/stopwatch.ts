import { setTimeout as wait } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Side } from './sides.ts';

/** Times are taken inside the page, up to the end of the main thread's work on the frame that shows the change. */

declare global {
  interface Window {
    afterPaint(): Promise<number>;
    /** The time of the first frame that holds `count` of `selector`. */
    whenShown(selector: string, count: number): Promise<number>;
    timed: Promise<number>;
  }
}

export async function fitStopwatch(page: Page): Promise<void> {
  const fit = (): void => {
    window.afterPaint = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => (port1.close(), resolve(performance.now()));
          port2.postMessage(null);
        }),
      );
    window.whenShown = (selector, count) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (document.querySelectorAll(selector).length < count) return;
          observer.disconnect();
          resolve(window.afterPaint());
        });
        observer.observe(document, { childList: true, subtree: true });
      });
  };
  await page.addInitScript(fit);
  await page.evaluate(fit);
}

export async function centresOf(page: Page, selector: string): Promise<[number, number][]> {
  return page.$$eval(selector, (all) =>
    all.map((one): [number, number] => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }),
  );
}

/** From a real touch's `event` to the next paint. */
export async function timeTap(page: Page, point: [number, number], event: string): Promise<number> {
  await page.evaluate((event) => {
    window.timed = new Promise((resolve) =>
      addEventListener(event, async ({ timeStamp }) => resolve((await window.afterPaint()) - timeStamp), {
        capture: true,
        once: true,
      }),
    );
  }, event);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: point[0], y: point[1] }] });
  // A quick child's tap, and then their time to find the next card.
  await wait(60);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await wait(240);
  await cdp.detach();
  return page.evaluate(() => window.timed);
}

/** Makes `timeStart` wait for `count` of `selector`. */
export async function awaitAtStart(page: Page, selector: string, count: number): Promise<void> {
  await fitStopwatch(page);
  await page.addInitScript(([selector, count]) => (window.timed = window.whenShown(selector, count)), [
    selector,
    count,
  ] as const);
}

/** Opens a fresh page, and reads a time from it. */
async function timeOpening({ page, slowed }: Side, hash: string, read: () => Promise<number>): Promise<number> {
  await page.goto('about:blank');
  await wait(500);
  return slowed(async () => {
    await page.goto(hash, { waitUntil: 'commit' });
    // Asking at once would be work for the page that is being timed.
    await wait(1200);
    return page.evaluate(read);
  });
}

/** From the start of a fresh page's navigation. */
export function timeStart(side: Side, hash: string): Promise<number> {
  return timeOpening(side, hash, () => window.timed);
}

/** From there to the browser's own first contentful paint. */
export function timePaint(side: Side): Promise<number> {
  return timeOpening(
    side,
    '',
    () =>
      new Promise((resolve) =>
        new PerformanceObserver((paints) => {
          const [paint] = paints.getEntriesByName('first-contentful-paint');
          if (paint) resolve(paint.startTime);
        }).observe({ type: 'paint', buffered: true }),
      ),
  );
}
