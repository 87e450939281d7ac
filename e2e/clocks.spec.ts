import { endDialog, reload, setHidden, startGame, stopTime, stored } from './support/app.ts';
import { clearTable, faceDown, groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const groups = groupsOf('pairs', 3, 'ASH');
const HOUR = 3_600_000;

test('sleep, a changed system clock and a new time zone add no time, and the result has the new date', async ({
  page,
}) => {
  const cdp = await page.context().newCDPSession(page);
  const travelTo = (timezoneId) => cdp.send('Emulation.setTimezoneOverride', { timezoneId });
  await stopTime(page);
  await travelTo('Pacific/Pago_Pago');
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await turn(page, groups[0][0]);
  await page.clock.runFor(2000);

  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await page.clock.fastForward(8 * HOUR);
  await setHidden(page, false);
  await page.clock.runFor(1000);
  await expect(page.getByTestId('time')).toHaveText('0:03');

  await page.clock.setSystemTime(new Date('2020-01-01'));
  await page.clock.runFor(1000);
  await reload(page);
  await expect(faceDown(page)).toHaveCount(5);
  // Still 31 December in Pago Pago and 1 January by UTC, but already 2 January on Kiritimati.
  await page.clock.setSystemTime(new Date('2031-01-01T10:30:00Z'));
  await page.clock.runFor(1000);
  await expect(page.getByTestId('time')).toHaveText('0:05');

  await travelTo('Pacific/Kiritimati');
  await page.clock.runFor(2000);
  await turn(page, groups[0][1]);
  await clearTable(page, groups.slice(1));
  await expect(endDialog(page).getByTestId('time')).toHaveText('0:07');
  expect(await stored(page, 'result/')).toMatchObject([{ day: '2031-01-02', scores: [{ time: 7000 }] }]);
});
