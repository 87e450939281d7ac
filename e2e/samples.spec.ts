import { button, stopTime, stored } from './support/app.ts';
import { moveIn, SAMPLE } from './support/family.ts';
import { faceDown, playToEnd } from './support/memory.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(async ({ page }) => {
  await stopTime(page, new Date('2027-01-10T10:00:00'));
  await moveIn(page);
});

test.afterEach(async ({ page }) => {
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await stored(page, 'aside/')).toHaveLength(1);
});

test('the sample’s latest result is on its board', async ({ page }) => {
  await page.goto('#/leaderboard');
  await expect(page.getByTestId('result')).toContainText([
    '=1+1',
    'Zoë "Z", Jr.',
    '<img src=x onerror=alert(1)>',
    '李娜',
  ]);
});

for (const [game, slot, cardsLeft] of [
  ['pairs', 'pairs/zoe', 10],
  ['bear', 'bear/easy+zoe', 14],
]) {
  test(`the sample save of ${game} plays on to its end`, async ({ page }) => {
    const save = SAMPLE[`save/${slot}`];
    await page.goto(`#/${game}`);
    await expect(faceDown(page)).toHaveCount(cardsLeft);
    await playToEnd(page);
    const [result] = await stored(page, `result/${save.id}-`);
    expect(result.steps.startsWith(save.steps)).toBe(true);
  });
}

for (const [path, key] of [
  ['bingo', 'save/bingo/zoe'],
  ['bingo/caller', 'save/bingo-caller/'],
]) {
  test(`the sample save of ${path} comes back paused and calls on`, async ({ page }) => {
    const { steps } = SAMPLE[key];
    await page.goto(`#/${path}`);
    await button(page, 'Resume').tap();
    await expect(page.getByTestId('call')).toHaveText(/^(red|green|blue) (up|down|strange|bottom)$/);
    await page.clock.runFor(7500);
    const [save] = await stored(page, key);
    expect(save.steps.startsWith(steps)).toBe(true);
    expect(save.steps.slice(steps.length)).toContain(':t:call');
  });
}
