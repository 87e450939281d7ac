import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/test.ts';
import { tour } from './support/tour.ts';

test.slow();

test('every screen and dialog meets WCAG 2.2 AA in both themes, with targets of 44 px', async ({ page }) => {
  await tour(page, () => expectAccessible(page));
});

const sidewaysScroll = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')].some((one) => one.scrollWidth > one.clientWidth),
  );

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('nothing scrolls sideways at 320 px', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await tour(page, async (name) => expect(await sidewaysScroll(page), name).toBe(false));
  });

  test('nothing scrolls sideways with text at 200%', async ({ page }) => {
    await page.addInitScript(() =>
      addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = '200%')),
    );
    await tour(page, async (name) => expect(await sidewaysScroll(page), name).toBe(false));
  });
});
