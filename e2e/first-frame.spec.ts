import { LANGUAGES } from '../src/language/language.ts';
import { button, changePlayer, choose, link, startGame, untilOfflineReady } from './support/app.ts';
import { turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

/** Opens the page anew, without the app's script. Gives a function that lets the script through. */
async function openBeforeScript(page, hash = '#/') {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/index-.*\.js$/, (route) => released.then(() => route.continue()), { times: 1 });
  await page.goto('about:blank');
  await page.goto(hash, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState !== 'loading');
  return async () => {
    release();
    await expect(page.locator('[aria-live]')).toBeAttached();
  };
}

/** Home's facts about the player come after the script, and all at once: the next goal is one of them. */
const untilFacts = (page) => expect(page.locator('a[href="#/progress"] p')).not.toBeEmpty();

/** What must be the same before the script and after it. */
const readFrame = (page) =>
  page.evaluate(async () => {
    await Promise.all([...document.fonts].map((font) => font.load()));
    await Promise.all([...document.images].map((image) => image.decode()));
    const { lang, dir, dataset } = document.documentElement;
    const all = (selector) => [...document.querySelectorAll(selector)];
    return {
      root: { lang, dir, ...dataset },
      links: all('a').map((one) => [one.hash, one.title]),
      titles: all('h1, h2, .game-tile .soft').map((one) => one.textContent),
      boxes: all('.game-tile h2, .round, .panel, .game-cover > *, a.button, a > .button').map((one) => [
        JSON.stringify(one.getBoundingClientRect()),
        getComputedStyle(one).backgroundColor,
      ]),
    };
  });

test('in every language, a newcomer’s Home is whole before the script, and the script moves nothing', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const code of Object.keys(LANGUAGES)) {
    await page.addInitScript((code) => {
      Object.defineProperty(navigator, 'languages', { value: ['sw-KE', code], configurable: true });
    }, code);
    const letScriptIn = await openBeforeScript(page);
    const [before, words] = [await readFrame(page), await page.locator('main').textContent()];
    expect(before.root).toMatchObject({ lang: code, theme: 'dark' });
    await letScriptIn();
    await untilFacts(page);
    expect(await readFrame(page)).toEqual(before);
    await expect(page.locator('header')).toHaveText(words.slice(0, words.indexOf(before.titles[1])));
  }
});

test('a player’s language, theme, large text and games in progress are in place before the script', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await changePlayer(page, 'Fox', (dialog) => dialog.getByLabel(/^Gentle play/).check());
  await startGame(page, '#/bear?deck=small');
  await turn(page, 1);
  await page.goto('#/settings');
  // By key, since a gentle player's second tap on nearly the same spot would be ignored.
  for (const name of ['Dark', 'العربية']) await page.getByRole('radio', { name }).press('Space');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');

  const letScriptIn = await openBeforeScript(page);
  const before = await readFrame(page);
  expect(before.root).toEqual({ lang: 'ar', dir: 'rtl', theme: 'dark', largeText: '' });
  await letScriptIn();
  await expect(page.locator('.game-tile > button')).toHaveCount(2);
  await untilFacts(page);
  await expect(page.locator('.tile-company')).toHaveText('Fox');
  expect(await readFrame(page)).toEqual(before);
});

test('a tap before the script is not lost', async ({ page }) => {
  const letScriptIn = await openBeforeScript(page);
  await link(page, 'Deal of the day: Pairs').tap();
  await letScriptIn();
  await expect(page.locator('button.card')).toHaveCount(16);
  await expect(page.getByRole('main')).toHaveCount(1);
});

test('a press and a focus hold while the script arrives', async ({ page }) => {
  const letScriptIn = await openBeforeScript(page);
  await link(page, /^Pairs/).hover();
  await page.mouse.down();
  await letScriptIn();
  await expect(link(page, /^Pairs/)).toBeFocused();
  await page.mouse.up();
  await expect(button(page, 'Play')).toBeVisible();
});

test('a link to another screen shows no Home, and fetches none of its pictures', async ({ page }) => {
  const pictures = [];
  page.on('request', (request) => request.url().includes('/pictures/') && pictures.push(request.url()));
  await openBeforeScript(page, '#/pairs');
  await expect(page.locator('main')).toHaveCount(0);
  expect(pictures).toEqual([]);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an installed app that has lost its hint draws nothing until it knows the settings', async ({ page }) => {
    await page.goto('#/settings');
    await choose(page, 'Deutsch');
    await untilOfflineReady(page);
    await page.goto('#/');
    await page.addInitScript(() => {
      localStorage.clear();
      document.addEventListener(
        'readystatechange',
        () => (window.frameCount ??= document.querySelectorAll('main').length),
      );
    });
    await page.reload();
    await expect(link(page, 'Einstellungen')).toBeVisible();
    expect(await page.evaluate(() => window.frameCount)).toBe(0);
  });
});
