import { button, endDialog, link, reload, startGame } from './support/app.ts';
import { clearTable, groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

test('the review marks each move, and opens on the slip, with where its twin had been seen', async ({ page }) => {
  const [[a1, a2], [b1, b2], [c1, c2]] = groupsOf('pairs', 3, 'ASH');
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await turn(page, a1, b1, a2, c1);
  await clearTable(page, [
    [a1, a2],
    [b2, b1],
    [c2, c1],
  ]);
  await expect(endDialog(page)).toContainText('75%');
  await link(endDialog(page), 'Review').tap();
  await expect(page.getByText('3 of 4 chances used')).toBeVisible();
  await expect(page.getByText(/^A perfect memory takes [345] moves/)).toBeVisible();
  const strip = await button(page, /^Move \d/).evaluateAll((all) => all.map((one) => one.ariaLabel));
  expect(strip).toEqual(['Move 1: no chance', 'Move 2: slip', 'Move 3: used', 'Move 4: used', 'Move 5: used']);

  await expect(page.getByRole('status')).toHaveText(new RegExp(`Card ${a1}, \\w+, had been seen in move 1`));
  await expect(page.getByRole('img', { name: new RegExp(`^Card ${a1},`) })).toHaveText('move 1');
  await button(page, 'Next move').tap();
  await expect(page.getByRole('status')).toContainText('Move 3: used');
  await reload(page);
  await expect(page.getByText('3 of 4 chances used')).toBeVisible();
});

test('matches that nobody could know are lucky, and leave no Recall', async ({ page }) => {
  await startGame(page, '#/bear?deck=small&deal=DEN');
  await clearTable(page, groupsOf('bear', 'small', 'DEN'));
  await link(endDialog(page), 'Review').tap();
  await expect(button(page, /^Move \d: lucky$/)).toHaveCount(6);
  await expect(page.locator('.review-seat')).toContainText('–Recall');
});

test('a link to a result that is gone says so', async ({ page }) => {
  await page.goto('#/review?result=gone');
  await expect(page.getByRole('alert')).toContainText('no longer here');
});
