import { recordPresent, watchPlaying } from '../support/sounds.ts';
import { expect, test } from '../support/test.ts';
import { firefox, webkit } from './drivers.ts';

test('what Chromium has recorded is played in Firefox and WebKit', async ({
  launch,
  launchOptions,
  site,
}, testInfo) => {
  const { present } = await recordPresent(launch, launchOptions, testInfo);
  for (const start of [firefox, webkit]) {
    const browser = await start();
    async function click(selector) {
      await expect.poll(() => browser.evaluate((one) => !!document.querySelector(one), selector), selector).toBe(true);
      await browser.evaluate((one) => document.querySelector(one).click(), selector);
    }
    try {
      await browser.open(`${site.url}#/get`);
      await browser.evaluate(watchPlaying);
      await browser.evaluate((hash) => void (location.hash = hash), new URL(String(present).trim()).hash);
      await click('.deck-offer .big');
      await click('a[href*="at=photos"]');
      await click('.photo-voice [aria-label=Listen]');
      const played = () => browser.evaluate(() => window.played);
      await expect.poll(played, start.name).toMatchObject([{ pitch: 440 }]);
      expect(Math.abs((await played())[0].seconds - 1.73)).toBeLessThan(0.2);
    } finally {
      await browser.close();
    }
  }
});
