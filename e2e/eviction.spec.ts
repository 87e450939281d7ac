import { importRecords, playerRecord, resultRecord } from './support/family.ts';
import { winPairs } from './support/memory.ts';
import { expect, test } from './support/test.ts';

/** A browser that grants persistent storage at the second time of asking. */
function grantLate() {
  const asked = () => Number(localStorage.asked ?? 0);
  navigator.storage.persisted = async () => asked() >= 2;
  navigator.storage.persist = async () => (localStorage.asked = asked() + 1) >= 2;
}

test('from the first result on, persistent storage is asked for until it is granted', async ({ page }) => {
  const asked = () => page.evaluate(() => Number(localStorage.asked ?? 0));
  await page.addInitScript(grantLate);
  await page.goto('#/settings');
  await expect(page.getByText('Persistent storage is not granted yet')).toBeVisible();
  expect(await asked()).toBe(0);

  await winPairs(page, 'ASH');
  await page.goto('#/settings');
  await expect.poll(asked).toBe(1);
  for (let start = 0; start < 2; start++) {
    await page.reload();
    await expect(page.getByText('Persistent storage is granted')).toBeVisible();
    expect(await asked()).toBe(2);
  }
});

test('results that came with a backup are worth asking for too', async ({ page }) => {
  await page.addInitScript(grantLate);
  await importRecords(page, {
    players: [playerRecord('ada')],
    results: [resultRecord('one', 'ada', { stars: 5, time: 9000, moves: 9 }, 1000)],
  });
  await expect.poll(() => page.evaluate(() => localStorage.asked)).toBe('1');
  await page.reload();
  await expect(page.getByText('Persistent storage is granted')).toBeVisible();
});
