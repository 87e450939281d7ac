import { rmSync } from 'node:fs';
import { link, setHidden, startGame, untilOfflineReady, untilStored } from './support/app.ts';
import { groupsOf, turn } from './support/memory.ts';
import { copyAsRelease } from './support/release.ts';
import { expect, test } from './support/test.ts';

test.describe('in German', () => {
  test.use({ locale: 'de-AT' });

  test('a browser that is too old is told so in one sentence', async ({ page }) => {
    await page.addInitScript(() => delete Array.prototype.with);
    await page.goto('#/pairs');
    await expect(page.getByRole('alert')).toHaveText(/^Dieser Browser ist zu alt .* Safari 16\.4/);
    await expect(page.getByRole('main')).toHaveCount(0);
  });

  test('the language and the linked game are fetched while the first script is still on its way', async ({
    page,
    site,
  }) => {
    const asked: string[] = [];
    site.intercept = ({ url }) => asked.push(url) && /index-.*\.js$/.test(url);
    await page.goto('#/bingo', { waitUntil: 'commit' });
    const scripts = () => asked.flatMap((url) => /assets\/(.*)-.{8}\.js$/.exec(url)?.[1] ?? []);
    await expect.poll(scripts).toEqual(expect.arrayContaining(['de', 'table', 'baryon-bingo']));
    expect(scripts().filter((name) => /^(en|pairs|bear-in-mind)$/.test(name))).toEqual([]);
  });
});

test('a link to a saved game shows no Home first, and its won cards get their pictures', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await turn(page, ...groupsOf('pairs', 3, 'ASH')[0]);
  await untilStored(page);
  await page.goto('about:blank');
  await page.addInitScript(() => {
    window.firstFrame = new Promise((resolve) =>
      (function look() {
        if (document.querySelector('main')?.checkVisibility()) resolve(document.querySelector('main').className);
        else requestAnimationFrame(look);
      })(),
    );
  });
  await page.goto('#/pairs');
  expect(await page.evaluate(() => window.firstFrame)).toBe('table');
  const areDrawn = (pictures) => pictures.map(({ naturalWidth }) => naturalWidth > 0);
  await expect.poll(() => page.locator('.matched img, .seat img').evaluateAll(areDrawn)).toEqual(Array(4).fill(true));
  await expect.poll(() => page.evaluate(() => history.state?.slot)).toMatch(/^pairs\//);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a release that arrives during a game starts on going straight Home', async ({ page, site }) => {
    await startGame(page, '#/pairs?pairs=3');
    await untilOfflineReady(page);
    const release = copyAsRelease('99.0.0');
    site.serve(release);
    await setHidden(page, true);
    await setHidden(page, false);
    await expect
      .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting))
      .toBe(true);
    await Promise.all([page.waitForEvent('load'), link(page, 'Home').tap()]);
    await page.goto('#/settings');
    await expect(page.getByText('Card Den 99.0.0')).toBeVisible();
    rmSync(release, { recursive: true });
  });
});
