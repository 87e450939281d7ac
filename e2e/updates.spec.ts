import { rmSync } from 'node:fs';
import { button, endDialog, link, rows, setHidden, startGame, stopTime, untilOfflineReady } from './support/app.ts';
import { clearTable, faceDown, groupsOf, turn } from './support/memory.ts';
import { copyAsRelease, isLaterScript } from './support/release.ts';
import { expect, test } from './support/test.ts';

const NEXT = '99.0.0';
const groups = groupsOf('pairs', 3, 'ASH');
let nextRelease;

test.use({ serviceWorkers: 'allow' });

test.beforeAll(() => void (nextRelease = copyAsRelease(NEXT)));
test.afterAll(() => rmSync(nextRelease, { recursive: true }));

async function comeBack(page) {
  await setHidden(page, true);
  await setHidden(page, false);
}

const workerStates = (page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await navigator.serviceWorker.getRegistration();
    return { isInstalling: !!installing, isWaiting: !!waiting };
  });
const untilDownloaded = (page) =>
  expect.poll(() => workerStates(page)).toEqual({ isInstalling: false, isWaiting: true });

async function expectNextRelease(page) {
  await page.goto('#/settings');
  await expect(page.getByText(`Card Den ${NEXT}`)).toBeVisible();
}

test('an app that is never closed finds a release on coming back, and starts it on Home', async ({ page, site }) => {
  await page.goto('');
  await untilOfflineReady(page);
  site.serve(nextRelease);
  await Promise.all([page.waitForEvent('load'), comeBack(page)]);
  site.stop();
  await expectNextRelease(page);
});

test('an app that is never even hidden looks for a release after an hour of use', async ({ page, site }) => {
  await stopTime(page);
  await page.goto('#/settings');
  await untilOfflineReady(page);
  site.serve(nextRelease);
  await page.clock.runFor(3_601_000);
  await page.getByRole('heading', { level: 1 }).tap();
  await expect(page.getByText('A new version is ready')).toBeVisible();
});

test('no window reloads while a game is on in any of them', async ({ page, context, site }) => {
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await untilOfflineReady(page);
  await turn(page, ...groups[0]);
  const home = await context.newPage();
  await home.goto('');
  await expect(home.getByText('Ready for offline play', { exact: true })).toBeVisible();
  const loads = [];
  for (const window of [page, home]) window.on('load', () => loads.push(window.url()));
  site.serve(nextRelease);
  await comeBack(home);
  await untilDownloaded(home);
  await comeBack(page);
  await clearTable(page, groups.slice(1));
  await link(endDialog(page), 'Leaderboard').tap();
  await expect(rows(page)).toHaveCount(1);
  expect(loads).toEqual([]);

  await Promise.all([page.waitForEvent('load'), home.waitForEvent('load'), link(page, 'Home').tap()]);
  await expectNextRelease(page);
});

test('a release that takes charge during a slow write starts once that is stored', async ({ page, site }) => {
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await untilOfflineReady(page);
  await page.evaluate(async () => {
    const request = indexedDB.open('card-den');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('records', 'readwrite').objectStore('records');
    const { controller } = navigator.serviceWorker;
    const hold = () => navigator.serviceWorker.controller === controller && (store.get('').onsuccess = hold);
    hold();
  });
  await turn(page, 1);
  await link(page, 'Home').tap();
  await expect(link(page, /Continue/)).toBeVisible();
  site.serve(nextRelease);
  await Promise.all([page.waitForEvent('load'), comeBack(page)]);
  await link(page, /Continue/).tap();
  await expect(faceDown(page)).toHaveCount(5);
});

test('a screen opened late in an old window still loads', async ({ page, context, site }) => {
  await page.goto('#/players');
  await untilOfflineReady(page);
  await page.evaluate(() => navigator.serviceWorker.addEventListener('controllerchange', () => (window.isOld = true)));
  const home = await context.newPage();
  await home.goto('');
  await expect(home.getByText('Ready for offline play', { exact: true })).toBeVisible();
  site.serve(nextRelease);
  await Promise.all([home.waitForEvent('load'), comeBack(home)]);
  await page.waitForFunction(() => window.isOld);
  // A game's paper is a file that this window has not loaded, and that the update has deleted.
  await page.evaluate(() => location.assign('#/print?game=bingo'));
  await expect(button(page, 'Print')).toBeEnabled();
});

test('a download that breaks off leaves the old release working offline', async ({ page, site }) => {
  await page.goto('');
  await untilOfflineReady(page);
  site.serve(nextRelease);
  const broken = new Promise((resolve) => {
    site.intercept = ({ url }, response) => {
      if (!isLaterScript(url)) return false;
      resolve(response.destroy());
      return true;
    };
  });
  await comeBack(page);
  await broken;
  await expect.poll(() => workerStates(page)).toEqual({ isInstalling: false, isWaiting: false });
  site.stop();
  await page.reload();
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await clearTable(page, groups);
  await page.goto('#/settings');
  await expect(page.getByText(/^Card Den \d/)).not.toContainText(NEXT);
});
