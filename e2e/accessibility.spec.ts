import { expectAccessible } from './support/accessible.ts';
import { resize } from './support/app.ts';
import { expect, test } from './support/test.ts';
import { tour } from './support/tour.ts';

// German has the longest words.
test.use({ serviceWorkers: 'allow', locale: 'de-DE' });

const setTextSize = (page, size) =>
  page.evaluate((size) => void (document.documentElement.style.fontSize = size), size);

const sidewaysScroll = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')].some((one) => one.scrollWidth > one.clientWidth),
  );

test('every screen meets WCAG 2.2 AA in both themes, and fits 320 px and text at 200%', async ({ page, viewport }) => {
  // Axe on every screen takes minutes on a busy machine.
  test.slow();
  await tour(page, async (name) => {
    await expectAccessible(page);
    await resize(page, { width: 320, height: 640 });
    expect(await sidewaysScroll(page), `${name} at 320 px`).toBe(false);
    await setTextSize(page, '200%');
    await resize(page, viewport);
    expect(await sidewaysScroll(page), `${name} at 200%`).toBe(false);
    await setTextSize(page, '');
  });
});
