import {
  button,
  changePlayer,
  choose,
  endDialog,
  link,
  rename,
  rows,
  seats,
  startGame,
  stopTime,
} from './support/app.ts';
import { importRecords, playerRecord } from './support/family.ts';
import { card, clearTable, groupsOf, turn, winPairs } from './support/memory.ts';
import { expect, test } from './support/test.ts';

test('results follow a player through a rename and a new look', async ({ page }) => {
  await winPairs(page, 'ASH');
  await rename(page, 'Fox', 'Ñusta');
  await changePlayer(page, 'Ñusta', (dialog) => choose(dialog, 'penguin'));
  await page.goto('#/leaderboard');
  await expect(rows(page)).toContainText(['Ñusta']);
  await expect(rows(page).locator('.avatar')).toHaveAttribute('src', /penguin/);
});

test('a name has up to 24 characters as people count them', async ({ page }) => {
  await page.goto('#/settings');
  await button(page, 'Change Fox').tap();
  const name = page.getByRole('textbox', { name: 'Name' });
  for (const [text, message] of [
    ['  ', 'at least one character'],
    ['e\u0301'.repeat(25), '24 characters is the most'],
  ]) {
    await name.fill(text);
    await button(page, 'Save').tap();
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(name).toHaveValue(text);
  }
  await name.fill('👩‍👩‍👧'.repeat(24));
  await button(page, 'Save').tap();
  await expect(button(page, '👩‍👩‍👧'.repeat(24))).toBeVisible();
});

test('removing a player asks first, says what goes, and leaves the others their rows', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=3&deal=ASH&people=2');
  await clearTable(page, groupsOf('pairs', 3, 'ASH'));
  await startGame(page, '#/bear');
  await page.goto('#/settings');
  await button(page, 'Change Fox').tap();
  await button(page, 'Remove').tap();
  await expect(page.getByRole('dialog')).toContainText('Their 1 result and 1 game in progress go too.');
  await button(page, 'Keep').tap();
  await button(page, 'Remove').tap();
  await button(page.getByRole('dialog', { name: 'Remove Fox?' }), 'Remove').tap();
  await expect(button(page, 'Change Fox')).toBeHidden();
  await page.goto('#/leaderboard');
  await expect(rows(page)).toHaveText([/Frog/]);
});

for (const name of ['<img src=x onerror=alert(1)>', '=1+1 Zoë "Z", Jr. 李娜']) {
  test(`${name} shows as typed on every screen`, async ({ page }) => {
    const showsName = (within = page.getByRole('main')) => expect(within).toContainText(name);
    await importRecords(page, { players: [playerRecord('one', name)] });
    await changePlayer(page, name, (dialog) => expect(dialog.getByRole('textbox')).toHaveValue(name));
    for (const hash of ['#/settings', '#/players', '#/', '#/bear']) {
      await page.goto(hash);
      await showsName();
    }
    await startGame(page, '#/bingo');
    await showsName(seats(page));
    await winPairs(page, 'ASH');
    await showsName(seats(page));
    await showsName(endDialog(page));
    await link(endDialog(page), 'Review').tap();
    await showsName(page.locator('.review'));
    await page.goto('#/leaderboard');
    await showsName(rows(page));
    await link(page, 'Progress').tap();
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  });
}

test('a player can hide the clock and the stars', async ({ page }) => {
  await changePlayer(page, 'Fox', async (dialog) => {
    await dialog.getByLabel('Show the clock').uncheck();
    await dialog.getByLabel('Show the stars').uncheck();
  });
  await winPairs(page, 'ASH');
  await expect(endDialog(page).getByTestId('moves')).toHaveText('3');
  await expect(page.getByTestId('time').or(page.getByTestId('stars'))).toHaveCount(0);
});

test('with help, only a twin that has been seen wiggles, after a while, and the result is not ranked', async ({
  page,
}) => {
  const groups = groupsOf('pairs', 3, 'ASH');
  const [[a1, a2], [b1]] = groups;
  const wiggleDelays = (number) =>
    card(page, number).evaluate((one) =>
      one
        .getAnimations({ subtree: true })
        .filter(({ animationName }) => animationName === 'card-wiggle')
        .map(({ effect }) => effect.getTiming().delay),
    );
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await stopTime(page);
  await changePlayer(page, 'Fox', (dialog) => dialog.getByLabel(/^Hints/).check());
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await turn(page, a1);
  await expect(card(page, a1).locator('img')).toBeAttached();
  expect(await wiggleDelays(a2)).toEqual([]);
  await turn(page, b1, a2);
  await expect.poll(() => wiggleDelays(a1)).toEqual([3000]);
  expect(await wiggleDelays(b1)).toEqual([]);
  await turn(page, a1);
  await clearTable(page, groups.slice(1));
  await expect(endDialog(page)).toContainText('With hints, and a win all the same');
  await page.goto('#/leaderboard');
  await expect(rows(page)).toHaveText([/^–.*with hints/]);
});
