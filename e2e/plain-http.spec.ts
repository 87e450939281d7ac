import { button, reload, rows, startGame, stopTime } from './support/app.ts';
import { playBingoToEnd } from './support/bingo.ts';
import { lightLaunchOptions } from './support/browser.ts';
import { clearTable, faceDown, groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

// The test's own server, under a name that browsers do not trust as they trust loopback.
test.use({
  launchOptions: {
    ...lightLaunchOptions,
    args: [...lightLaunchOptions.args, '--host-resolver-rules=MAP den.test 127.0.0.1', '--no-proxy-server'],
  },
  serviceWorkers: 'allow',
  baseURL: ({ site }, use) => use(site.url.replace('127.0.0.1', 'den.test')),
});

const groups = groupsOf('pairs', 3, 'ASH');

test('on plain http games play and save, and Home says why the app cannot be installed', async ({ page }) => {
  await stopTime(page);
  await page.goto('');
  expect(await page.evaluate(() => [isSecureContext, 'locks' in navigator])).toEqual([false, false]);
  await expect(page.getByText(/installing and offline play need an https address/)).toBeVisible();
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await turn(page, ...groups[0]);
  await reload(page);
  await clearTable(page, groups.slice(1));
  await startGame(page, '#/bingo?pace=manual&deal=ASH');
  await playBingoToEnd(page);
  await page.goto('#/leaderboard');
  await reload(page);
  await expect(rows(page)).toHaveCount(1);
  await page.goto('#/settings');
  await Promise.all([page.waitForEvent('download'), button(page, 'Export backup').tap()]);
});

test('on plain http a game is still live in one window only', async ({ page, context }) => {
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await turn(page, ...groups[0]);
  const other = await context.newPage();
  await other.goto('#/pairs');
  await turn(other, ...groups[1]);
  await button(page, 'Take over here').tap();
  await expect(faceDown(page)).toHaveCount(2);
  await expect(other.getByRole('alert')).toContainText('open in another window');
});
