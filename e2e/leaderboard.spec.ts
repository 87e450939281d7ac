import { button, choose, endDialog, link, reload, rows, startGame, stopTime } from './support/app.ts';
import { importRecords, playerRecord, resultRecord } from './support/family.ts';
import { clearTable, groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const day = (number) => Date.UTC(2026, 5, number, 12);
const players = [playerRecord('ada', 'Ada'), playerRecord('ben', 'Ben')];
const versus = (id, won, seat, player) =>
  resultRecord(id, 'ada', {}, day(1), {
    setup: { size: '6', deal: 'X', seats: [{}, seat], first: 0, hold: 1200 },
    players: ['ada', player],
    practice: [false, false],
    scores: [won, !won].map((wins) => ({ won: wins, stars: 3, time: 50_000, moves: 9, points: wins ? 4 : 2 })),
  });
const results = [
  resultRecord('quick', 'ada', { stars: 4, time: 21_000, moves: 17 }, day(12)),
  resultRecord('best', 'ben', { stars: 5, time: 40_000, moves: 15 }, day(13)),
  resultRecord('fewer', 'ada', { stars: 5, time: 55_000, moves: 12 }, day(13)),
  resultRecord('more', 'ben', { stars: 5, time: 55_000, moves: 14 }, day(2)),
  resultRecord('again', 'ada', { stars: 5, time: 9000, moves: 8 }, day(14), { practice: [true] }),
  versus('one', true, {}, 'ben'),
  versus('two', false, {}, 'ben'),
  versus('three', true, { bot: { level: 'hard' } }, null),
];

test('an empty board invites a game', async ({ page }) => {
  await page.goto('#/leaderboard');
  await choose(page, 'Bear in Mind');
  await choose(page, 'Small');
  await link(page, 'Play').tap();
  await expect(page.getByRole('radio', { name: 'Small' })).toBeChecked();
  await expect(button(page, 'Play')).toBeVisible();
});

test.describe('with results', () => {
  test.beforeEach(async ({ page }) => {
    await stopTime(page);
    await importRecords(page, { players, results });
    await page.goto('#/leaderboard');
  });

  test('rows go by stars, then time, then moves, with practice below and bests above', async ({ page }) => {
    await expect(rows(page)).toHaveText([
      /^1 Ben .*0:40 15 moves 13 Jun 2026/,
      /^2 Ada .*0:55 12 moves/,
      /^3 Ben .*0:55 14 moves/,
      /^4 Ada .*0:21 17 moves/,
      /^– Ada .*practice.*0:09/,
    ]);
    await expect(page.locator('.board > header')).toHaveText('Ada’s best0:21fastest time12fewest moves');
    await choose(page, 'Ben');
    await expect(rows(page)).toHaveText([/^1 Ben/, /^2 Ben/]);
    await choose(page, '4×3');
    await choose(page, 'Together');
    await expect(rows(page)).toHaveText([/4 points/, /2 points/]);
  });

  test('a result can be moved to another player, or deleted and brought back', async ({ page }) => {
    await button(page, 'Options for Ben, 0:40').tap();
    await button(page, 'Move to Ada').tap();
    await expect(rows(page).first()).toContainText('Ada');
    await button(page, 'Options for Ada, 0:40').tap();
    await button(page, 'Delete').tap();
    await expect(rows(page)).toHaveCount(4);
    await button(page, 'Undo').tap();
    await expect(rows(page)).toHaveCount(5);
    await reload(page);
    await expect(rows(page).first()).toHaveText(/^1 Ada .*0:40/);
  });

  test('progress counts games, days in a row and wins against each rival, and charts the weeks', async ({ page }) => {
    await link(page, 'Progress').tap();
    await expect(page.locator('.progress-summary')).toHaveText('Ada6games2wins with company3days in a row');
    await expect(page.locator('.rivals > li')).toHaveText(['Ben 1 win in 2 games', 'Hard bot 1 win in 1 game']);
    await choose(page, 'Pairs · 4×4 · Alone');
    for (const name of ['Time: from 0:21 to 0:09', 'Stars: from 4 to 5', 'Recall: from 63% to 63%'])
      await expect(page.getByRole('img', { name })).toBeVisible();
    await expect(page.getByRole('img', { name: /^Stars: from/ })).toHaveText(/^135/);
  });

  test('the end dialog names each new best, and by how much', async ({ page }) => {
    const groups = groupsOf('pairs', 8, 'OAK');
    await startGame(page, '#/pairs?deal=OAK');
    await turn(page, ...groups[0]);
    await page.clock.runFor(18_500);
    await clearTable(page, groups.slice(1));
    for (const words of ['A new best, Ada!', '1st of 5', 'Best time, 2.5 s quicker', 'Fewest moves, 4 fewer'])
      await expect(endDialog(page)).toContainText(words);
  });
});

test('the latest result is marked and in view, however far down it is', async ({ page }) => {
  const many = Array.from({ length: 120 }, (_, index) =>
    resultRecord(`r${index}`, 'ada', { stars: 5, time: 10_000 + index, moves: 12 }, day(1) + index),
  );
  const last = resultRecord('last', 'ben', { stars: 1, time: 3_725_000, moves: 60 }, day(9));
  await importRecords(page, { players, results: [...many, last] });
  await page.goto('#/leaderboard');
  const latest = rows(page).and(page.locator('[aria-current]'));
  await expect(latest).toHaveText(/^121 Ben .*1:02:05/);
  await expect(latest).toBeInViewport();
  await button(page, 'Show more').tap();
  await expect(rows(page)).toHaveCount(101);
});

test.describe('on an American device', () => {
  test.use({ locale: 'en-US' });

  test('dates are written its way', async ({ page }) => {
    await importRecords(page, { players, results });
    await page.goto('#/leaderboard');
    await expect(rows(page).first()).toContainText('Jun 13, 2026');
  });
});
