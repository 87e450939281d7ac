import { expectAccessible } from './support/accessible.ts';
import { button, startGame, stopTime } from './support/app.ts';
import { bingoButton, buzzer, untilCall } from './support/bingo.ts';
import { expect, test } from './support/test.ts';

// The tour has Bingo's other screens.
// The first check sets the time running. At manual pace the table stays as it is all the same.
test.beforeEach(({ page }) => stopTime(page));

test('the table with a false call, and its help', async ({ page }) => {
  await startGame(page, '#/bingo?people=5&bots=easy&pace=manual&deal=QUARK');
  await untilCall(page, (seats) => !seats[0].canUse && !seats[5].canUse);
  await buzzer(page, 0).tap();
  await expectAccessible(page, { isTimeStopped: true });
  await button(page, 'Help').tap();
  await expectAccessible(page);
});

test('a complete baryon', async ({ page }) => {
  await startGame(page, '#/bingo?people=2&pace=manual&deal=QUARK');
  for (let claims = 0; claims < 3; claims++) {
    await untilCall(page, ([first]) => first.canUse);
    await buzzer(page, 0).tap();
  }
  await expect(bingoButton(page)).toBeVisible();
  await expectAccessible(page, { isTimeStopped: true });
});

test('a wrong check, and a right one', async ({ page }) => {
  await startGame(page, '#/bingo/caller?pace=manual&deal=DEAL');
  await untilCall(page, (_, words) => words === 'blue down');
  await button(page, 'Check a baryon').tap();
  await button(page, 'Λ⁰ Lambda').tap();
  await page.getByRole('radio', { name: 'red down' }).check();
  await expectAccessible(page, { isTimeStopped: true });
  for (const name of ['red up', 'blue down', 'green strange']) await page.getByRole('radio', { name }).check();
  await expect(button(page, 'Show the answer')).toBeVisible();
  await expectAccessible(page);
});

test('under reduced motion only the time left moves, and a returned quark fades', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startGame(page, '#/bingo?deal=QUARK');
  await page.evaluate(() => {
    window.animated = new Set();
    addEventListener('animationstart', ({ animationName }) => window.animated.add(animationName));
  });
  await untilCall(page, ([only]) => only.canUse);
  await buzzer(page, 0).tap();
  await untilCall(page, ([only]) => !only.canUse);
  await buzzer(page, 0).tap();
  await expect.poll(() => page.evaluate(() => [...window.animated].sort())).toEqual(['call-time', 'quark-leaves']);
});
