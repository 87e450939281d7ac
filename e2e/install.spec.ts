import { expectAccessible } from './support/accessible.ts';
import { button, untilOfflineReady } from './support/app.ts';
import { launchOptions } from './support/browser.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

test('Chromium finds the app installable, from a sub-path, with every picture of its manifest', async ({
  launch,
  site,
}) => {
  const page = await launch(launchOptions);
  await page.goto('');
  await untilOfflineReady(page);
  const cdp = await page.context().newCDPSession(page);
  expect((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { errors, data, manifest: resolved } = await cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(resolved).toMatchObject({ scope: site.url, startUrl: site.url, id: site.url });

  const { display, icons, screenshots, shortcuts } = JSON.parse(data);
  expect(display).toBe('standalone');
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const games = await page
    .locator('.game-tile > a')
    .evaluateAll((all) => all.map((one) => ({ name: one.querySelector('h2').textContent, url: `./${one.hash}` })));
  expect(games).not.toEqual([]);
  expect(shortcuts).toMatchObject(games);
  expect(new Set(screenshots.map((one) => one.form_factor))).toEqual(new Set(['wide', 'narrow']));
  const apple = { src: await page.locator('[rel=apple-touch-icon]').getAttribute('href'), sizes: '180x180' };
  for (const { src, sizes } of [...icons, ...screenshots, apple]) {
    const size = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    expect(size, src).toBe(sizes);
  }
});

function offerPrompt(page) {
  return page.evaluate(() => {
    const prompt = async () => (window.prompts = (window.prompts ?? 0) + 1);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
}

test('Install shows where the browser offers it, and goes once installed', async ({ page }) => {
  await page.goto('');
  await expect(page.getByText('Ready for offline play', { exact: true })).toBeVisible();
  await expect(button(page, 'Install')).toBeHidden();
  await offerPrompt(page);
  await button(page, 'Install').tap();
  expect(await page.evaluate(() => window.prompts)).toBe(1);
  await offerPrompt(page);
  await expect(button(page, 'Install')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect(button(page, 'Install')).toBeHidden();
});

test.describe('on an iPad', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1' });

  test('the steps say that the home-screen app starts empty, and offer the backup', async ({ page }) => {
    await page.goto('');
    await button(page, 'Install').tap();
    const steps = page.getByRole('dialog');
    await expect(steps.getByRole('listitem')).toContainText(['Share', 'Add to Home Screen', 'online']);
    await expect(steps).toContainText('its own empty storage');
    await expect(button(steps, 'Export backup')).toBeVisible();
    await expectAccessible(page);
  });

  test('the home-screen app shows no steps', async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = true));
    await page.goto('');
    await expect(page.getByText('Ready for offline play', { exact: true })).toBeVisible();
    await expect(button(page, 'Install')).toBeHidden();
  });
});
