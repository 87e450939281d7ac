import { button, endDialog, reload, rows, seats, startGame, stopTime, untilOfflineReady } from './support/app.ts';
import { card, cards, clearTable, faceDown, groupsOf, labels, playToEnd, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const groups = groupsOf('bear', 'small', 'DEN');
const [duplet, , , triplet, , quartet] = groups;
const take = (page) => button(page, /^Take/);
const risk = (page) => button(page, /^Risk/);
const scores = (page) => page.getByTestId('score');

test.beforeEach(({ page }) => stopTime(page));

test('Take and Risk show their points, cover no card, and the cards wait for the choice', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startGame(page, '#/bear?deck=small&deal=DEN');
  const boxes = () => cards(page).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().bottom));
  const before = await boxes();
  await turn(page, triplet[0], triplet[1]);
  await expect(card(page, triplet[0])).toHaveAccessibleName(/, set of 3$/);
  await expect(take(page)).toHaveAccessibleName('Take 2 points now');
  await expect(risk(page)).toHaveAccessibleName('Risk for 5 points');
  expect(await boxes()).toEqual(before);
  expect((await take(page).boundingBox()).y).toBeGreaterThanOrEqual(Math.max(...before));

  await turn(page, triplet[2]);
  await expect(faceDown(page)).toHaveCount(14);
  await risk(page).tap();
  await turn(page, duplet[0]);
  await page.clock.runFor(1200);
  await expect(faceDown(page)).toHaveCount(16);
  await expect(scores(page)).toHaveText(['0']);
});

test('a take leaves an obstacle, which is explained, ends a turn and leaves', async ({ page }) => {
  await startGame(page, '#/bear?deck=small&deal=DEN&people=2');
  await turn(page, triplet[0], triplet[1]);
  await take(page).tap();
  await expect(card(page, triplet[0])).toHaveAccessibleName(/, taken$/);
  await expect(scores(page)).toHaveText(['2', '0']);
  await expect(page.getByText(/is an obstacle/)).toBeVisible();
  await turn(page, triplet[2]);
  await expect(card(page, triplet[2])).toHaveAccessibleName(/, obstacle$/);
  await page.clock.runFor(1200);
  await expect(card(page, triplet[2])).toHaveAccessibleName(/, out$/);
  await expect(seats(page).nth(1)).toHaveAttribute('aria-current', 'true');
});

test('alone, every risk won gives all 26 points and five stars', async ({ page }) => {
  await startGame(page, '#/bear?deck=small&deal=DEN');
  await clearTable(page, groups);
  await expect(endDialog(page).getByTestId('stars')).toHaveAccessibleName('5 of 5 stars');
  await page.goto('#/leaderboard');
  await expect(rows(page)).toContainText(['26 points']);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('two people play a whole game offline, with a reload during Take or Risk', async ({ page, site }) => {
    await startGame(page, '#/bear?deck=small&deal=DEN&people=2');
    await untilOfflineReady(page);
    site.stop();
    await turn(page, quartet[0], quartet[1]);
    await risk(page).tap();
    await turn(page, quartet[2]);
    const before = await labels(page);
    await reload(page);
    await expect(take(page)).toHaveAccessibleName('Take 5 points now');
    expect(await labels(page)).toEqual(before);
    await risk(page).tap();
    await turn(page, quartet[3]);
    await expect(scores(page)).toHaveText(['10', '0']);
    await playToEnd(page);
    await expect(endDialog(page)).toContainText('Fox wins');
    await page.goto('#/leaderboard');
    await expect(rows(page)).toContainText(['Fox', 'Frog']);
  });
});
