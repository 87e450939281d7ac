import {
  button,
  changePlayer,
  choose,
  endDialog,
  link,
  reload,
  rows,
  seats,
  startGame,
  stopTime,
  stored,
  untilOfflineReady,
} from './support/app.ts';
import { card, clearTable, faceDown, groupsOf, labels, playToEnd, turn, winPairs } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const groups = groupsOf('pairs', 6, 'ELM');
const [[a1], [b1], [c1]] = groups;
const mover = (page) => seats(page).and(page.locator('[aria-current=true]'));

test.beforeEach(({ page }) => stopTime(page));

test('with company, taps do nothing during the hold, and then the turn passes', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=6&deal=ELM&people=3');
  await turn(page, a1, b1, c1);
  await expect(card(page, c1)).toHaveAccessibleName(/face down/);
  await expect(mover(page)).toContainText('Fox');
  await page.clock.runFor(1200);
  await expect(mover(page)).toContainText('Frog');
  await turn(page, ...groups[0]);
  await expect(mover(page)).toContainText('Frog');
  await expect(page.getByTestId('score')).toHaveText(['0', '1', '0']);
});

test('the table uses its longest hold, and the tap that ends it turns no card', async ({ page }) => {
  await changePlayer(page, 'Fox', (dialog) => choose(dialog, 'Until a tap'));
  await startGame(page, '#/pairs?pairs=6&deal=ELM&people=2');
  await turn(page, a1, b1, c1);
  await page.clock.runFor(20_000);
  await expect(faceDown(page)).toHaveCount(10);
  await turn(page, c1);
  await expect(faceDown(page)).toHaveCount(12);
  await expect(mover(page)).toContainText('Frog');
});

test('the players choose who starts, equal scores share the win, and a rematch passes the start on', async ({
  page,
}) => {
  await page.goto('#/pairs?pairs=6&deal=ELM&people=2');
  await choose(page, /^Frog/);
  await button(page, 'Play').tap();
  await expect(mover(page)).toContainText('Frog');
  await turn(page, ...groups.slice(3).flat(), a1, b1);
  await page.clock.runFor(1200);
  await clearTable(page, groups.slice(0, 3));
  await expect(endDialog(page)).toContainText('Fox and Frog share the win!');
  await button(page, 'Play again').tap();
  await expect(mover(page)).toContainText('Fox');
});

test('one child’s game never ends another’s', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=6&deal=ELM');
  await turn(page, ...groups[0]);
  await page.goto('#/players');
  await button(page, 'Add someone').tap();
  await button(page, 'Save').tap();
  await button(page, 'Frog').tap();
  await winPairs(page, 'ASH');
  await page.goto('#/players');
  await button(page, 'Fox').tap();
  await link(page, /^Pairs.*Continue · 1 of 6/).tap();
  await expect(faceDown(page)).toHaveCount(10);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const table of ['pairs?pairs=6&bots=easy', 'bear?deck=small&bots=hard', 'bear?deck=full&bots=perfect']) {
    test(`${table} is played to its end offline, with a reload during the bot’s turn`, async ({ page, site }) => {
      await page.goto(`#/${table}&deal=ELM`);
      await choose(page, / bot/);
      await button(page, 'Play').tap();
      await untilOfflineReady(page);
      site.stop();
      await expect(mover(page)).toContainText('bot');
      const all = await faceDown(page).count();
      await turn(page, 1);
      await expect(faceDown(page)).toHaveCount(all);
      while ((await faceDown(page).count()) === all) await page.clock.runFor(100);

      const before = await labels(page);
      await reload(page);
      await expect.poll(() => labels(page)).toEqual(before);
      // The perfect bot thinks in a worker, in real time.
      await expect.poll(() => page.clock.runFor(500).then(() => labels(page))).not.toEqual(before);
      await playToEnd(page);
      await page.goto('#/leaderboard');
      await expect(rows(page)).toContainText(['Fox']);
      await expect(rows(page)).toHaveCount(1);
    });
  }
});

test('the match bot is fitted at the deal, once there are results', async ({ page }) => {
  const botAfterDeal = async () => {
    await startGame(page, '#/pairs?pairs=8&bots=match');
    return (await stored(page, 'save/pairs/')).flatMap(({ setup }) => setup.seats[1]?.bot ?? [])[0];
  };
  expect(await botAfterDeal()).toEqual({ level: 'match' });
  await startGame(page, '#/pairs?pairs=8&deal=ELM');
  await playToEnd(page);
  expect((await botAfterDeal()).skill).toBeGreaterThan(2);
});
