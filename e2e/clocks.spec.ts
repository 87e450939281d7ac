import { button, endDialog, setHidden, startGame, stopTime, stored } from './support/app.ts';
import { clearTable, faceDown, groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const groups = groupsOf('pairs', 3, 'ASH');
const HOUR = 3_600_000;

test.beforeEach(async ({ page }) => {
  await stopTime(page);
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await turn(page, groups[0][0]);
  await page.clock.runFor(4000);
});

async function expectSevenSeconds(page) {
  await page.clock.runFor(3000);
  await turn(page, groups[0][1]);
  await clearTable(page, groups.slice(1));
  await expect(endDialog(page).getByTestId('time')).toHaveText('0:07');
  expect((await stored(page, 'result/'))[0].scores[0].time).toBe(7000);
}

test('a hidden or sleeping app adds no time', async ({ page }) => {
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await page.clock.fastForward(8 * HOUR);
  await setHidden(page, false);
  await expectSevenSeconds(page);
});

test('a system clock that is set back or forward changes no time', async ({ page }) => {
  await page.clock.setSystemTime(new Date('2020-01-01'));
  await page.reload();
  await expect(faceDown(page)).toHaveCount(5);
  await page.clock.setSystemTime(new Date('2031-01-01'));
  await expectSevenSeconds(page);
});

test('a new time zone changes no time', async ({ page }) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'Pacific/Kiritimati' });
  await expectSevenSeconds(page);
});

test('a hold stands still while the app is hidden or paused', async ({ page }) => {
  await turn(page, groups[1][0]);
  await setHidden(page, true);
  await page.clock.runFor(HOUR);
  await setHidden(page, false);
  await button(page, 'Pause').tap();
  await page.clock.runFor(HOUR);
  await button(page, 'Resume').tap();
  await expect(faceDown(page)).toHaveCount(4);
  await page.clock.runFor(1200);
  await expect(faceDown(page)).toHaveCount(6);
});
