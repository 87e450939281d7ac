import { expectAccessible } from './support/accessible.ts';
import { button, rename, rows, setHidden, startGame, stored, untilStored } from './support/app.ts';
import { cards, clearTable, faceDown, groupsOf, turn, winPairs } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const groups = groupsOf('pairs', 6, 'ELM');
const elsewhere = (page) => page.getByRole('alert').filter({ hasText: 'open in another window' });

test('a game is live in one window, and the other can take it over with every move', async ({ page, context }) => {
  await startGame(page, '#/pairs?pairs=6&deal=ELM');
  await turn(page, ...groups[0]);
  const other = await context.newPage();
  await other.goto('#/pairs');
  await expect(elsewhere(other)).toBeVisible();
  await expect(cards(other)).toHaveCount(0);
  await expectAccessible(other);

  await turn(page, ...groups[1]);
  await button(other, 'Take over here').tap();
  await expect(faceDown(other)).toHaveCount(8);
  await expect(elsewhere(page)).toBeVisible();
  await turn(other, ...groups[2]);
  // Hiding saves, but not a game that has moved on.
  await setHidden(page, true);
  await setHidden(page, false);
  await untilStored(other);
  await other.close();
  await expect(faceDown(page)).toHaveCount(6);
  await clearTable(page, groups.slice(3));
  expect(await stored(page, 'result/')).toHaveLength(1);
});

test('two windows keep each other’s results and players, and the leaderboard follows at once', async ({
  page,
  context,
}) => {
  await winPairs(page, 'ASH');
  await page.goto('#/leaderboard');
  await expect(rows(page)).toHaveCount(1);
  const other = await context.newPage();
  await winPairs(other, 'ELM');
  await expect(rows(page)).toHaveCount(2);
  await rename(other, 'Fox', 'Renard');
  await expect(rows(page)).toContainText(['Renard', 'Renard']);

  await page.goto('#/players');
  for (const window of [page, other]) {
    await button(window, 'Add someone').tap();
    await window.getByRole('textbox').fill(window === page ? 'Here' : 'There');
  }
  for (const window of [page, other]) await button(window, 'Save').tap();
  await winPairs(page, 'OAK');
  expect((await stored(other, 'player/')).map(({ name }) => name).sort()).toEqual(['Here', 'Renard', 'There']);
  expect(await stored(other, 'result/')).toHaveLength(3);
});
