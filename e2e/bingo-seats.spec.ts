import { button, reload, startGame, stopTime } from './support/app.ts';
import { buzzer, call, held, playBingoToEnd, seat, untilCall } from './support/bingo.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page }) => stopTime(page));

const boxesOf = (things) => things.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
const buzzers = (page) => page.getByTestId('seat').getByRole('button');

for (const [people, width, height] of [
  [6, 1024, 768],
  [6, 768, 1024],
  [2, 360, 640],
  [2, 640, 360],
]) {
  test(`${people} seats fit ${width}×${height}, with buzzers of 64 px and nothing overlapping`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await startGame(page, `#/bingo?people=${people}&pace=manual&deal=QUARK`);
    await untilCall(page);
    const sizes = (await boxesOf(buzzers(page))).map((box) => Math.min(box.width, box.height));
    expect(sizes).toHaveLength(people);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(64);

    const parts = 'a, button, .baryon-circle, .seat-title, .call-disc, [data-testid=call], [data-testid=time]';
    const boxes = await boxesOf(page.getByRole('main').locator(parts));
    expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height)).toEqual([]);
    expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
  });
}

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('six seats cut no name on a small phone, and 200% text leaves every control in reach', async ({ page }) => {
    await page.goto('#/bingo?people=6&pace=manual&deal=QUARK');
    await button(page, 'Spielen').tap();
    await expect(page.getByTestId('seat')).toContainText([/Doppel-Down-Strange-Sigma/, /Schildkröte/]);
    for (const [width, height, fontSize] of [
      [667, 340, '100%'],
      [360, 640, '200%'],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
      const cut = await page
        .locator('.seat-card, .seat-title > :not(img)')
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
      expect(cut).toEqual([]);
      const boxes = await boxesOf(page.getByRole('main').locator('a, button, .seat-title'));
      expect(boxes.filter((box) => box.left < 0 || box.right > width || box.bottom > height)).toEqual([]);
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
    }
  });
});

test('nothing moves from the first call to the win', async ({ page }) => {
  await startGame(page, '#/bingo?people=3&bots=easy&pace=fast&deal=QUARK');
  const layout = () => boxesOf(buzzers(page).or(page.locator('.call-disc, .baryon-circle, .round')));
  await page.evaluate(() => document.fonts.ready);
  const atFirst = await layout();
  await playBingoToEnd(page, { beforeEach: async () => expect(await layout()).toEqual(atFirst) });
});

test('the far seats face their edge until the switch turns them upright, which is remembered', async ({ page }) => {
  await startGame(page, '#/bingo?people=4');
  const turns = () => page.getByTestId('seat').evaluateAll((all) => all.map((one) => getComputedStyle(one).rotate));
  expect(await turns()).toEqual(['none', 'none', '180deg', '180deg']);
  // A turned u, d or b would be another letter.
  const letters = page.getByTestId('slot').locator('text').filter({ visible: true });
  await expect(letters).toHaveCount(0);
  await button(page, 'All seats upright').tap();
  await expect(letters).toHaveCount(12);
  await expect.poll(turns).toEqual(['none', 'none', 'none', 'none']);
  await startGame(page, '#/bingo?people=2');
  await reload(page);
  await expect(button(page, 'All seats upright')).toHaveAttribute('aria-pressed', 'true');
  expect(await turns()).toEqual(['none', 'none']);
});

test('a bot has no buzzer and no key', async ({ page }) => {
  await startGame(page, '#/bingo?bots=easy&deal=QUARK');
  await expect(buzzer(page, 0)).toBeVisible();
  await expect(seat(page, 1).getByRole('button')).toHaveCount(0);
  await untilCall(page, ([, bot]) => bot.canUse);
  const before = await held(page);
  await expect(buzzer(page, 0).locator('kbd')).toHaveCount(0);
  await page.keyboard.press('l');
  await expect(buzzer(page, 0).locator('kbd')).toHaveCount(1);
  await expect(call(page)).toBeVisible();
  expect(await held(page)).toEqual(before);
});
