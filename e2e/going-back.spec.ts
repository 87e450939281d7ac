import {
  button,
  choose,
  endDialog,
  link,
  moreChoices,
  reload,
  rows,
  seats,
  startGame,
  stopTime,
  stored,
} from './support/app.ts';
import { faceDown, groupsOf, labels, turn, winPairs } from './support/memory.ts';
import { expect, test } from './support/test.ts';

test('Back from the review or the leaderboard returns to the end dialog, not to an older game', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=6&deal=ELM&people=2');
  await turn(page, ...groupsOf('pairs', 6, 'ELM')[0]);
  await winPairs(page, 'ASH');
  await link(endDialog(page), 'Review').tap();
  await expect(button(page, /^Move 1/)).toBeVisible();
  await page.goBack();
  await link(endDialog(page), 'Leaderboard').tap();
  await expect(rows(page)).toHaveCount(1);
  await page.goBack();
  await reload(page);
  await expect(endDialog(page).getByTestId('moves')).toHaveText('3');
  expect(await stored(page, 'result/')).toHaveLength(1);

  await link(endDialog(page), 'Home').tap();
  await link(page, /^Pairs/).tap();
  await expect(faceDown(page)).toHaveCount(10);
});

test('Back from Own photos or Print cards keeps the set-up’s choices, and so does a reload', async ({ page }) => {
  await page.goto('#/pairs');
  await choose(page, '6×4');
  await moreChoices(page);
  await button(page, 'Add someone').tap();
  await button(page, 'Add Hard bot').tap();
  await choose(page, /^Frog/);
  await choose(page, 'Code or link');
  await page.getByRole('textbox').fill('oak7');
  for (const name of ['Own photos', 'Print cards']) {
    await link(page, name).tap();
    await expect(button(page, 'Play')).toBeHidden();
    await page.goBack();
    await expect(page.getByRole('textbox', { name: 'Deal code or link' })).toHaveValue('oak7');
  }
  await reload(page);
  await button(page, 'Play').tap();
  await expect(seats(page)).toContainText(['Fox', 'Frog', 'Hard bot']);
  expect((await stored(page, 'save/'))[0].setup).toMatchObject({ size: '12', deal: 'OAK7', first: 1 });
});

test('a game that was paused on a bot’s turn stays paused through a reload', async ({ page }) => {
  await stopTime(page);
  await page.goto('#/pairs?pairs=6&bots=easy');
  await choose(page, / bot/);
  await button(page, 'Play').tap();
  await button(page, 'Pause').tap();
  await expect.poll(async () => (await stored(page, 'save/'))[0].paused).toBe(true);
  await page.reload();
  await expect(button(page, 'Resume')).toBeVisible();
  await page.clock.runFor(10_000);
  await button(page, 'Resume').tap();
  await expect(faceDown(page)).toHaveCount(12);
  const before = await labels(page);
  await page.clock.runFor(1400);
  expect(await labels(page)).not.toEqual(before);
});
