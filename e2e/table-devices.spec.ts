import { button, resize, seats, startGame, stopTime } from './support/app.ts';
import { card, cards, groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const boxesOf = (things) => things.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test('letter keys work on a Cyrillic layout, and go by the letter on a French one', async ({ page }) => {
  await startGame(page, '#/pairs');
  const cdp = await page.context().newCDPSession(page);
  const type = (key, code) => cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  await type('з', 'KeyP');
  await expect(button(page, 'Resume')).toBeVisible();
  await type('l', 'KeyP');
  await expect(button(page, 'Resume')).toBeVisible();
  await type('p', 'KeyR');
  await expect(button(page, 'Resume')).toBeHidden();
});

test('a page that the browser has translated goes on showing what is true', async ({ page }) => {
  await stopTime(page);
  const isFollowing = page.waitForResponse(/upkeep.*js$/);
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await page.evaluate((url) => import(url).then(() => {}), (await isFollowing).url());
  const [one, other] = groupsOf('pairs', 3, 'ASH');
  await turn(page, one[0]);
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });
  await page.clock.runFor(2000);
  await expect(page.getByTestId('time')).toHaveText('0:02');
  await turn(page, one[1]);
  await expect(seats(page)).toHaveText('Fox1point');
  await turn(page, ...other);
  await expect(seats(page)).toHaveText('Fox2points');
  await expect(page.getByTestId('moves')).toHaveText('2');
});

test.describe('in German', () => {
  test.use({ locale: 'de' });

  test('at 200% text six seats show whole, names beside scores, and every button is on a phone', async ({ page }) => {
    await page.goto('#/bear?deck=full&people=6&deal=DEN');
    await button(page, 'Spielen').tap();
    for (const number of groupsOf('bear', 'full', 'DEN').at(-1).slice(0, 2))
      await page
        .locator('.card')
        .nth(number - 1)
        .tap();
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    for (const [width, height] of [
      [360, 640],
      [667, 340],
      [820, 1180],
    ]) {
      await resize(page, { width, height });
      const things = await boxesOf(page.locator('main :is(button, a, .seat, .figure)'));
      const isOff = ({ left, top, right, bottom }) => Math.min(left, top, width - right, height - bottom) < 0;
      expect(things.filter(isOff), `${width}`).toEqual([]);
      const faults = await seats(page).evaluateAll((all) =>
        all.flatMap((seat) => {
          const [name, score] = seat.querySelectorAll('bdi, b');
          const [one, other] = [name, score].map((part) => part.getBoundingClientRect());
          const isApart = Math.abs(one.top + one.bottom - other.top - other.bottom) > 4;
          return isApart || name.scrollWidth > name.clientWidth ? name.textContent : [];
        }),
      );
      expect(faults, `${width}`).toEqual([]);
    }
  });
});

test('right to left, the table mirrors, but not the cards, the clock or the arrows', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=3');
  await page.evaluate(() => (document.documentElement.dir = 'rtl'));
  const [[pause], [first, second], digits] = await Promise.all(
    [button(page, 'Pause'), cards(page), page.getByTestId('time').locator('span')].map(boxesOf),
  );
  expect(pause.left).toBeGreaterThan(second.left);
  expect(second.left).toBeGreaterThan(first.left);
  expect(digits.map(({ left }) => left)).toEqual(digits.map(({ left }) => left).sort((a, b) => a - b));
  await card(page, 1).focus();
  await page.keyboard.press('ArrowRight');
  await expect(card(page, 2)).toBeFocused();
});
