import { expectAccessible } from './support/accessible.ts';
import { endDialog, startGame, stopTime } from './support/app.ts';
import { playBingoToEnd } from './support/bingo.ts';
import { expect, test } from './support/test.ts';

test('the review tells who was first and by how much, and each mistake', async ({ page }) => {
  await stopTime(page);
  await startGame(page, '#/bingo?people=2&deal=DEAL');
  for (const [wait, key] of [
    [800 + 700, 'l'],
    [300, 'q'],
    [1200 + 900, 'l'],
  ]) {
    await page.clock.runFor(wait);
    await page.keyboard.press(key);
  }
  await page.clock.runFor(3100 + 3 * 4800);
  await playBingoToEnd(page);
  await endDialog(page).getByText('Review', { exact: true }).tap();

  const calls = page.locator('.review-calls > li');
  await expect(calls.nth(0)).toHaveText(/^red up\w+ was first, after 0.7 s.Fox could use it too, and was 0.3 s behind/);
  await expect(calls.nth(1)).toHaveText(/^red strangeMistake.*Your card has no strange. The red up goes back/);
  await expect(calls.nth(2)).toContainText('Nobody could use it.');
  await expect(calls.nth(4)).toContainText('Mistake Fox could use it, but nobody claimed it.');
  await expectAccessible(page, { isTimeStopped: true });
});
