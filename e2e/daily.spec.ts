import { expectAccessible } from './support/accessible.ts';
import { button, endDialog, link, reload, rows, stopTime, stored } from './support/app.ts';
import { importRecords, playerRecord, resultRecord } from './support/family.ts';
import { cards, clearTable, groupsOf } from './support/memory.ts';
import { linkAround } from './support/sending.ts';
import { expect, test } from './support/test.ts';

const NOW = new Date('2026-06-17T10:00:00');

function challenge(game, faces, score) {
  const friend = { name: 'Kim', picture: 'owl', colour: 'blue', pace: [] };
  return new URL(linkAround(JSON.stringify({ kind: 'challenge', game, faces, ...friend, score }))).hash;
}

test('one tap starts the deal of the day, whose board has a friend on it and a result to copy', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await stopTime(page, NOW);
  await page.goto('#/');
  await link(page, 'Deal of the day: Pairs').tap();
  await expect(cards(page)).toHaveCount(16);
  await clearTable(page, groupsOf('pairs', 8, '20260617'));
  await link(endDialog(page), 'Leaderboard').tap();
  await expect(rows(page)).toHaveText([/Fox/]);

  await page.goto(
    challenge(['pairs', '8', '20260617', 0], Array(8).fill(''), { won: true, stars: 3, time: 42_000, moves: 22 }),
  );
  await button(page, 'Only add it to the day’s board').tap();
  await expect(rows(page)).toHaveText([/Fox/, /Kim.*0:42 22 moves/]);
  await button(page, 'Copy my result').tap();
  await expect(page.getByRole('status')).toHaveText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Card Den · Deal of the day · Pairs · .*2026\n★★★★★ · 0:\d\d · 8 moves\nhttp.*#\/pairs\?deal=20260617$/,
  );

  await page.goto('#/');
  await expect(link(page, /^Leaderboard/)).toContainText('in Pairs · 4×4');
  await link(page, 'Deal of the day: Pairs').tap();
  await expect(rows(page)).toHaveCount(2);
});

test('a board can show one week and each player once, and two players can be joined and parted', async ({ page }) => {
  await page.clock.setFixedTime(NOW);
  const played = (player, seconds, daysAgo) =>
    resultRecord(`r${seconds}`, player, { stars: 5, time: seconds * 1000, moves: 9 }, NOW.getTime() - daysAgo * 864e5);
  const players = [playerRecord('one', 'Sam'), playerRecord('two', 'Sammy')];
  await importRecords(page, { players, results: [played('one', 3, 9), played('one', 4, 1), played('two', 6, 0)] });
  await page.goto('#/leaderboard');
  await expect(rows(page)).toHaveCount(3);
  await page.getByRole('checkbox', { name: 'Each player’s best only' }).check();
  await expect(rows(page)).toHaveText([/Sam .*0:03/, /Sammy.*0:06/]);
  await page.getByLabel('Period').selectOption('This week');
  await reload(page);
  await expect(rows(page)).toHaveText([/Sam .*0:04/, /Sammy.*0:06/]);

  await page.goto('#/players');
  await button(page, 'Change Sam').tap();
  await button(page, 'Join with another player').tap();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Sam2 results/, /Sammy1 result/]);
  await expectAccessible(page);
  await button(page, 'Join').press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto('#/leaderboard');
  await expect(rows(page)).toHaveText([/Sam /, /Sam /, /Sam /]);
  await page.goto('#/bin');
  await button(page, 'Undo').tap();
  await expect(page.getByRole('status')).toHaveText('They are two players again.');
  expect((await stored(page, 'result/')).map(({ players }) => players[0])).toEqual(['one', 'one', 'two']);
});
