import { button, reload, startGame, stopTime, stored } from './support/app.ts';
import { call, untilCall } from './support/bingo.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(async ({ page }) => {
  await stopTime(page);
  await startGame(page, '#/bingo/caller?pace=manual&deal=QUARK');
});

/** Goes through calls until those so far suit `isEnough`, and gives them. The last one stays open. */
async function callUntil(page, isEnough) {
  const called = [];
  await untilCall(page, (_, words) => called.push(words) && isEnough(called));
  return called;
}

test('the caller shows its calls so far, is saved, and is never ranked', async ({ page }) => {
  await expect(page.getByTestId('seat')).toHaveCount(0);
  const [first, second, open] = await callUntil(page, (called) => called.length === 3);
  await reload(page);
  await expect(page.getByRole('list', { name: 'Latest calls' }).getByRole('listitem')).toHaveText([second, first]);
  await expect(page.getByRole('img', { name: new RegExp(`^${first}, called [12] time`) })).toBeVisible();
  await expect(call(page)).toHaveCount(0);
  await button(page, 'Resume').tap();
  await expect(call(page)).toHaveText(open);

  await page.goto('#/leaderboard');
  await expect(page.getByRole('heading', { name: 'Leaderboard' })).toBeVisible();
  expect(await stored(page, 'result')).toEqual([]);
});

test('the check stops the calls, and passes only three called quarks of three colours', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  async function check(...quarks) {
    await button(page, 'Check a baryon').tap();
    await button(dialog, 'Λ⁰ Lambda').tap();
    for (const name of quarks) await dialog.getByRole('radio', { name }).check();
  }

  await check('red up');
  await expect(dialog.getByRole('status')).toHaveText('There has been no call of red up.');
  await page.clock.runFor(10_000);
  await expect(call(page)).toHaveCount(0);
  await button(dialog, 'Carry on').tap();

  const needed = ['red up', 'red down', 'green down', 'blue strange'];
  await callUntil(page, (called) => needed.every((quark) => called.includes(quark)));
  await check('red up', 'red down', 'blue strange');
  await expect(dialog.getByRole('status')).toHaveText('A baryon needs one quark of each colour.');

  // The clicker changes no claim, and goes on with the calls.
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowDown']) await page.keyboard.press(key);
  await expect(dialog.getByRole('radio', { name: 'blue strange' })).toBeChecked();
  await dialog.getByRole('radio', { name: 'red down' }).focus();
  await page.keyboard.press('ArrowRight');
  await expect(dialog).toBeHidden();
  await expect(call(page)).toBeVisible();

  await check('red up', 'red down', 'blue strange');
  await dialog.getByRole('radio', { name: 'green down' }).check();
  await expect(dialog.getByRole('status')).toHaveText('All three were called. Baryon Bingo!');
});
