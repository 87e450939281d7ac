import { expectAccessible } from './support/accessible.ts';
import { resize } from './support/app.ts';
import { expect, test } from './support/test.ts';
import { tour } from './support/tour.ts';

test.use({ serviceWorkers: 'allow' });

test('every screen and dialog meets WCAG 2.2 AA in both themes, with targets of 44 px', async ({ page }) => {
  await tour(page, () => expectAccessible(page));
});

const setTextSize = (page, size) =>
  page.evaluate((size) => void (document.documentElement.style.fontSize = size), size);

const sidewaysScroll = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')].some((one) => one.scrollWidth > one.clientWidth),
  );

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('nothing scrolls sideways at 320 px, or on a tablet with text at 200%', async ({ page, viewport }) => {
    await tour(page, async (name) => {
      await resize(page, { width: 320, height: 640 });
      expect(await sidewaysScroll(page), `${name} at 320 px`).toBe(false);
      await setTextSize(page, '200%');
      await resize(page, viewport);
      expect(await sidewaysScroll(page), `${name} at 200%`).toBe(false);
      await setTextSize(page, '');
    });
  });
});
