import { button, endDialog, fingers, link, reload, rows, startGame, stopTime, stored } from './support/app.ts';
import { card, clearTable, faceDown, groupsOf, labels, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const groups = groupsOf('pairs', 8, 'OAK');
const [[a1, a2], [b1], [c1], [d1, d2]] = groups;
const moves = (page) => page.getByTestId('moves');
const time = (page) => page.getByTestId('time');

test.beforeEach(async ({ page }) => {
  await stopTime(page);
  await startGame(page, '#/pairs?deal=oak');
});

test('a match stays face up, and a miss turns back after the hold', async ({ page }) => {
  await expect(page.locator('.card img')).toHaveCount(0);
  await turn(page, a1, a2);
  await expect(card(page, a1)).toHaveAccessibleName(/^Card \d+, \w+, matched$/);
  await turn(page, b1);
  await expect(card(page, b1)).toHaveAccessibleName(/^Card \d+, \w+$/);
  await expect(moves(page)).toHaveText('1');
  await turn(page, c1);
  await expect(moves(page)).toHaveText('2');
  await page.clock.runFor(1199);
  await expect(faceDown(page)).toHaveCount(12);
  await page.clock.runFor(1);
  await expect(faceDown(page)).toHaveCount(14);

  await test.step('a double tap turns a card once, even as the second card of a miss', async () => {
    await turn(page, b1, b1);
    await expect(faceDown(page)).toHaveCount(13);
    await expect(moves(page)).toHaveText('2');
    await turn(page, c1, c1);
    await expect(faceDown(page)).toHaveCount(12);
    await expect(moves(page)).toHaveText('3');
  });

  await test.step('a third card ends the hold, and the old hold does not turn it back', async () => {
    await turn(page, d1);
    await page.clock.runFor(5000);
    await expect(faceDown(page)).toHaveCount(13);
    await expect(card(page, d1)).not.toHaveAccessibleName(/face down/);
    await expect(moves(page)).toHaveText('3');
  });

  await test.step('after 0.4 s a missed card can be kept as the next first card', async () => {
    await turn(page, b1);
    await page.clock.runFor(400);
    await turn(page, d1, d2);
    await expect(card(page, d1)).toHaveAccessibleName(/matched$/);
    await expect(faceDown(page)).toHaveCount(12);
  });
});

test('the clock starts with the first card, and Pause stops it and covers the cards', async ({ page }) => {
  await page.clock.runFor(9000);
  await turn(page, a1);
  await page.clock.runFor(3000);
  await button(page, 'Pause').tap();
  await expect(card(page, a1)).toBeHidden();
  await page.clock.runFor(60_000);
  await button(page, 'Resume').tap();
  await expect(time(page)).toHaveText('0:03');
  await page.clock.runFor(2000);
  await expect(time(page)).toHaveText('0:05');
});

test('the fifth star falls with the sixteenth move, and Restart brings it back', async ({ page }) => {
  const stars = page.getByTestId('stars');
  for (let move = 1; move <= 16; move++) {
    await expect(stars).toHaveAccessibleName('5 of 5 stars');
    await turn(page, a1, b1);
    await page.clock.runFor(1200);
  }
  await expect(stars).toHaveAccessibleName('4 of 5 stars');
  await button(page, 'Restart').tap();
  await button(page, 'Keep playing').tap();
  await expect(moves(page)).toHaveText('16');
  await button(page, 'Restart').tap();
  await button(page, 'Start over').tap();
  await expect(stars).toHaveAccessibleName('5 of 5 stars');
  await expect(moves(page)).toHaveText('0');
  await expect(time(page)).toHaveText('0:00');
});

test('Restart during the hold deals afresh and stores no result, and with nothing to lose it does not ask', async ({
  page,
}) => {
  await turn(page, a1, b1);
  await button(page, 'Restart').tap();
  await button(page, 'Start over').tap();
  await expect(faceDown(page)).toHaveCount(16);
  const [save, ...others] = await stored(page, 'save/');
  expect(save.setup.deal).not.toBe('OAK');
  expect([...others, ...(await stored(page, 'result/'))]).toEqual([]);

  await button(page, 'Restart').tap();
  await expect.poll(async () => (await stored(page, 'save/'))[0].setup.deal).not.toBe(save.setup.deal);
  await expect(page.getByRole('dialog')).toBeHidden();
  await turn(page, 1);
  await page.clock.runFor(5000);
  await expect(faceDown(page)).toHaveCount(15);
});

test('a reload keeps an open card, the clock running and the rest of a hold', async ({ page }) => {
  await turn(page, a1);
  await page.clock.runFor(7000);
  const before = await labels(page);
  await reload(page);
  await expect.poll(() => labels(page)).toEqual(before);
  await expect(time(page)).toHaveText('0:07');
  await page.clock.runFor(1000);
  await expect(time(page)).toHaveText('0:08');
  await turn(page, a2);
  await expect(card(page, a1)).toHaveAccessibleName(/matched$/);

  await turn(page, b1, c1);
  await page.clock.runFor(700);
  await reload(page);
  await expect(faceDown(page)).toHaveCount(12);
  await page.clock.runFor(499);
  await expect(faceDown(page)).toHaveCount(12);
  await page.clock.runFor(1);
  await expect(faceDown(page)).toHaveCount(14);
  await expect(moves(page)).toHaveText('2');
});

test('Home offers to continue, and the clock waits for the next tap', async ({ page }) => {
  await turn(page, a1, a2);
  await page.clock.runFor(2000);
  await link(page, 'Home').tap();
  await link(page, /^Pairs.*Continue · 1 of 8/).tap();
  await expect(faceDown(page)).toHaveCount(14);
  await page.clock.runFor(30_000);
  await expect(time(page)).toHaveText('0:02');
});

test('the win dialog comes back after a reload, and each game has one result', async ({ page }) => {
  await turn(page, a1, b1);
  await page.clock.runFor(65_000);
  await clearTable(page, groups);
  for (let visit = 0; visit < 3; visit++) {
    const dialog = endDialog(page);
    await expect(dialog).toContainText('Well done, Fox!');
    await expect(dialog).toContainText('1st');
    await expect(time(dialog)).toHaveText('1:05');
    await expect(moves(dialog)).toHaveText('9');
    await expect(dialog.getByTestId('stars')).toHaveAccessibleName('5 of 5 stars');
    await reload(page);
  }
  await button(page, 'Play again').tap();
  await expect(faceDown(page)).toHaveCount(16);
  await page.goto('#/leaderboard');
  await expect(rows(page)).toHaveCount(1);
  expect(await stored(page, 'result/')).toHaveLength(1);
});

test('cards answer while another finger rests on the glass', async ({ page }) => {
  const hand = await fingers(page);
  await hand.down({ 0: card(page, c1) });
  for (const number of [a1, a2]) {
    await hand.down({ 1: card(page, number) });
    await hand.lift(1);
  }
  await expect(card(page, a2)).toHaveAccessibleName(/matched$/);
  await expect(card(page, c1)).toHaveAccessibleName(/face down$/);
});
