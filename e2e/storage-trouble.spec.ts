import { expectAccessible } from './support/accessible.ts';
import { button, choose, endDialog, link, rows, startGame, stopTime, stored } from './support/app.ts';
import { moveIn, SAMPLE_2 } from './support/family.ts';
import { clearTable, faceDown, groupsOf, turn, winPairs } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const groups = groupsOf('pairs', 3, 'ASH');
const notice = (page) => page.getByRole('alert');

/** While `window.isRefused`, as it is at first, the browser opens no database. */
function refuseStorage() {
  const { open } = IDBFactory.prototype;
  window.isRefused = !sessionStorage.isAllowed;
  IDBFactory.prototype.open = function (...args) {
    if (window.isRefused) throw new DOMException('Denied', 'SecurityError');
    return open.apply(this, args);
  };
}

test('on a full disk play goes on, a notice offers a backup, and saving resumes by itself', async ({ page, site }) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize: 1 });
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await expect(notice(page)).toContainText('The device is full, so your games are not being saved.');
  await expect(button(page, 'Export backup')).toBeVisible();
  await expectAccessible(page);
  await clearTable(page, groups);
  await link(endDialog(page), 'Leaderboard').tap();
  await expect(rows(page)).toHaveCount(1);
  expect(await stored(page, 'result/')).toEqual([]);

  await cdp.send('Storage.overrideQuotaForOrigin', { origin: site.origin });
  await expect(notice(page)).toBeHidden({ timeout: 90_000 });
  await page.reload();
  await expect(rows(page)).toHaveText([/Fox/]);
});

test('on a full disk a deck can be deleted for good while a game waits, and a reload keeps that game', async ({
  launch,
  site,
}) => {
  const options = { baseURL: site.url, hasTouch: true, serviceWorkers: 'block', reducedMotion: 'reduce' };
  await moveIn(await launch(options));
  // A quota takes hold at once only before the browser's first write.
  const page = await launch(options);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize: 1 });
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await turn(page, ...groups[0]);
  await link(page, 'Make room').tap();
  await link(page, /^Holiday/).tap();
  await link(page, 'Edit deck').tap();
  await button(page, 'Delete deck').tap();
  await button(page, 'Delete for good').tap();
  await expect.poll(async () => [...(await stored(page, 'own-deck/')), ...(await stored(page, 'media/'))]).toEqual([]);
  await page.goto('#/pairs');
  await page.reload();
  await expect(faceDown(page)).toHaveCount(4);
});

test('with storage refused play goes on, and what was stored before is not taken for gone', async ({ page }) => {
  await stopTime(page);
  await winPairs(page, 'OLD');
  await page.goto('#/');
  await page.addInitScript(refuseStorage);
  await page.reload();
  await expect(notice(page)).toContainText('not being saved');
  await expect(button(page, 'Reload')).toBeVisible();
  await winPairs(page, 'ASH');

  await page.evaluate(() => (window.isRefused = !(sessionStorage.isAllowed = true)));
  await page.clock.runFor(4000);
  await expect(notice(page)).toBeHidden();
  await page.goto('#/leaderboard');
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
});

test('a browser with no IndexedDB at all still plays', async ({ page }) => {
  await page.addInitScript(() => delete window.indexedDB);
  await winPairs(page, 'ASH');
  await link(endDialog(page), 'Leaderboard').tap();
  await expect(rows(page)).toHaveCount(1);
  await expect(notice(page)).toContainText('not being saved');
});

test('a database that never answers does not hold up the app', async ({ page }) => {
  await page.addInitScript(() => (IDBFactory.prototype.open = () => ({})));
  await startGame(page, '#/pairs');
  await expect(notice(page)).toContainText('not being saved');
});

test('a bot may move before a slow database has given the faces', async ({ page }) => {
  await stopTime(page);
  await moveIn(page, SAMPLE_2);
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      return key.startsWith('media/') ? {} : get.call(this, key);
    };
  });
  await page.reload();
  await page.goto(`#/pairs/new?with=garden&people=1&bots=easy`);
  await choose(page, / bot/);
  await button(page, 'Play').tap();
  const steps = async () => (await stored(page, 'save/pairs/')).find(({ setup }) => setup.first === 1)?.steps;
  await expect.poll(() => page.clock.runFor(500).then(steps)).toBeTruthy();
  await expect(faceDown(page)).toHaveCount(0);
});

test('a connection that was dropped in silence is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      return transaction.apply((window.connection = this), args);
    };
  });
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await page.evaluate(() => window.connection.close());
  await turn(page, ...groups[0]);
  await expect.poll(async () => (await stored(page, 'save/'))[0].progress).toEqual([1, 3]);
  await expect(notice(page)).toBeHidden();
  await page.reload();
  await expect(faceDown(page)).toHaveCount(4);
});

test('a game finished after the connection was lost for good is stored by the Reload that mends it', async ({
  page,
}) => {
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await clearTable(page, groups);
  await link(endDialog(page), 'Leaderboard').tap();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').tap()]);
  await expect(rows(page)).toHaveText([/Fox/]);
  await expect(notice(page)).toBeHidden();
  expect(await stored(page, 'result/')).toHaveLength(1);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain('waiting');
});
