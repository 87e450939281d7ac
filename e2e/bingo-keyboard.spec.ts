import { button, endDialog, listen, startGame, stopTime, tabTo, untilEndDialog } from './support/app.ts';
import { bingoButton, call, held, readTable, TOO_EARLY, untilCall } from './support/bingo.ts';
import { expect, test } from './support/test.ts';

test('a whole game by keyboard alone, in which each call and each result is announced once', async ({ page }) => {
  await stopTime(page);
  await page.goto('#/bingo?pace=manual&deal=A3');
  await tabTo(page, button(page, 'Play'));
  await page.keyboard.press('Enter');
  await expect(button(page, 'Next quark')).toBeVisible();
  const heard = await listen(page);

  const expected = [];
  let hasErred = false;
  while ((await held(page))[0] < 3) {
    await page.clock.runFor(1500 + TOO_EARLY);
    const { call, seats } = await readTable(page);
    const [{ canUse, held: count }] = seats;
    expected.push(expected.length ? call : `${call}. Fox has the card Lambda: up, down and strange.`);
    if (canUse) {
      await page.keyboard.press('q');
      const complete = count === 2 ? ' Fox has all three colours. Now shout Baryon Bingo!' : '';
      expected.push(`Fox gets ${call}: ${count + 1} of 3.${complete}`);
      continue;
    }
    if (count && !hasErred) {
      hasErred = true;
      await page.keyboard.press('q');
      expected.push(expect.stringMatching(/^Not this one, Fox\. You.+\. The \w+ \w+ goes back\.$/));
    }
    await page.keyboard.press('n');
  }
  expect(hasErred).toBe(true);

  await page.clock.runFor(500);
  await tabTo(page, bingoButton(page));
  await page.keyboard.press('Space');
  await untilEndDialog(page);
  // The dialog takes the focus, which reads out the result: the live region must not say it too.
  await expect(endDialog(page)).toHaveAccessibleName('Well done, Fox!');
  await expect(endDialog(page)).toHaveAccessibleDescription(/4 of 5 stars/);
  await expect(endDialog(page).locator(':focus')).toHaveCount(1);
  expect(await heard()).toEqual(expected);

  await tabTo(page, button(page, 'Play again'));
  await page.keyboard.press('Enter');
  await expect.poll(() => held(page)).toEqual([0]);
});

test('Next quark keeps the focus through a pause, and a held Enter skips one call only', async ({ page }) => {
  await stopTime(page);
  await startGame(page, '#/bingo?pace=manual');
  await untilCall(page);
  await tabTo(page, button(page, 'Next quark'));
  await page.keyboard.press('p');
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Next quark')).toBeFocused();

  await page.keyboard.down('Enter');
  await expect(call(page)).toHaveCount(0);
  await untilCall(page);
  await page.keyboard.down('Enter');
  await expect(call(page)).toBeVisible();
});
