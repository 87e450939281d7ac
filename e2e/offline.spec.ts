import { readdirSync } from 'node:fs';
import { relative } from 'node:path';
import { precachedFiles } from '../tools/size-budget.ts';
import { button, endDialog, link, rows, startGame, stopTime, untilOfflineReady } from './support/app.ts';
import { cards, playToEnd } from './support/memory.ts';
import { DIST } from './support/site.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

const ready = (page) => page.getByText('Ready for offline play', { exact: true });

test('after one visit, a new browser with no server plays Pairs and shows the result', async ({ launch, site }) => {
  let page = await launch();
  await page.goto('');
  await expect(ready(page)).toBeVisible();
  site.stop();

  page = await launch();
  await stopTime(page);
  expect((await page.goto('')).fromServiceWorker()).toBe(true);
  await link(page, /^Pairs/).tap();
  await button(page, 'Play').tap();
  await expect(cards(page)).toHaveCount(16);
  await playToEnd(page, { beforeEach: () => page.clock.runFor(1000) });
  const time = await endDialog(page).getByTestId('time').textContent();
  const stars = await endDialog(page).getByTestId('stars').getAttribute('aria-label');
  expect(time).toMatch(/^0:[1-5]\d$/);

  await link(endDialog(page), 'Leaderboard').tap();
  await expect(rows(page)).toContainText([time]);
  await expect(rows(page).getByRole('img', { name: stars })).toBeVisible();
});

test('one visit to any screen is enough for every other', async ({ page, site }) => {
  await page.goto('#/leaderboard');
  await untilOfflineReady(page);
  site.stop();
  const failed = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  for (const [hash, title] of Object.entries({
    '': 'Card Den',
    settings: 'Settings',
    players: 'Players',
    progress: 'Progress',
    decks: 'Decks',
    print: /Print/,
    'bingo/caller': /Caller/i,
  })) {
    await page.goto(`#/${hash}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  for (const game of ['pairs', 'bear', 'bingo', 'lotto']) await startGame(page, `#/${game}`);
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Français' }).check();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Réglages');
  expect(failed).toEqual([]);
});

test('everything that is built is kept for offline play', () => {
  const built = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(DIST, `${entry.parentPath}/${entry.name}`))
    .filter((file) => file !== 'sw.js' && !file.startsWith('screenshots'));
  expect(precachedFiles(DIST).sort()).toEqual(built.sort());
});

test('a cache that the browser has cleared is filled again', async ({ page, site }) => {
  await page.goto('');
  await expect(ready(page)).toBeVisible();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect(ready(page)).toBeVisible();
  site.stop();
  await page.reload();
  await startGame(page, '#/pairs');
});

test('the page allows its own origin only', async ({ page, faults, site }) => {
  await page.goto('');
  const refusal = page.evaluate(
    () => new Promise((resolve) => addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI))),
  );
  // The test's own server, under a name that makes it another origin.
  const other = site.url.replace('127.0.0.1', 'localhost');
  await page.evaluate((url) => fetch(url, { mode: 'no-cors' }).catch(() => {}), other);
  expect(await refusal).toBe(other);
  expect(faults.splice(0)).not.toEqual([]);
});
