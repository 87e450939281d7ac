import { button, endDialog, reload, startGame, stopTime, untilOfflineReady } from './support/app.ts';
import { buzzer, call, playBingoToEnd, readTable, untilCall } from './support/bingo.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });
test.beforeEach(({ page }) => stopTime(page));

for (const [who, query, seats] of [
  ['alone', 'pace=fast', 1],
  ['with four people', 'people=4&pace=manual', 4],
  ['against a bot', 'bots=perfect', 2],
] as const) {
  test(`a whole game ${who}, offline, with no voice, and with a reload during an open call`, async ({ page, site }) => {
    await page.addInitScript(() => Object.defineProperty(window, 'speechSynthesis', { value: undefined }));
    await page.goto('#/');
    await untilOfflineReady(page);
    site.stop();
    await page.reload();
    await startGame(page, `#/bingo?${query}&deal=QUARK`);
    await expect(page.getByTestId('seat')).toHaveCount(seats);

    await untilCall(page, ([first]) => first.canUse);
    await buzzer(page, 0).tap();
    await untilCall(page);
    const before = await readTable(page);
    expect(before.seats[0].held).toBe(1);
    await reload(page);
    await expect(button(page, 'Resume')).toBeVisible();
    await page.clock.runFor(20_000);
    await expect(call(page)).toHaveCount(0);
    await button(page, 'Resume').tap();
    await expect.poll(() => readTable(page)).toEqual(before);

    await playBingoToEnd(page);
    await expect(endDialog(page).getByTestId('stars')).toHaveAccessibleName(/^\d of 5 stars$/);
    await expect(endDialog(page).getByTestId('time')).toHaveText(/^\d+:\d\d$/);
    await reload(page);
    await endDialog(page).getByRole('link', { name: 'Leaderboard' }).tap();
    await expect(page.getByTestId('result')).toHaveCount(seats === 4 ? 4 : 1);
  });
}
