import {
  button,
  choose,
  endDialog,
  link,
  moreChoices,
  rows,
  seats,
  startGame,
  stopTime,
  stored,
} from './support/app.ts';
import { cards, clearTable, faceDown, groupsOf, labels, turn, winPairs } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const dealOnTable = async (page) => (await stored(page, 'save/')).at(-1).setup.deal;

test('a query fills in the set-up, and Play starts at once and drops it', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=12&people=2&bots=easy,perfect');
  await expect(page).toHaveURL(/#\/pairs$/);
  await expect(cards(page)).toHaveCount(24);
  await expect(seats(page)).toContainText(['Fox', 'Frog', 'Easy bot', 'Perfect bot']);
  await button(page, 'Pause').tap();
  await button(page, 'New game').tap();
  await expect(page.getByRole('radio', { name: '6×4' })).toBeChecked();
  await expect(button(page, /leaves the table$/)).toHaveCount(4);
});

test('the set-up says when a game in progress would end, and leads back to it', async ({ page }) => {
  await startGame(page, '#/pairs');
  await turn(page, 1);
  await page.goto('#/pairs?pairs=3');
  await expect(page.getByText('This ends your game in progress')).toBeVisible();
  await button(page, 'Back to that game').tap();
  await expect(faceDown(page)).toHaveCount(15);
});

test('a value that makes no sense is named', async ({ page }) => {
  for (const [hash, named] of Object.entries({
    'pairs?pairs=7': 'pairs=7',
    'bear?deck=huge': 'deck=huge',
    'bingo?pace=warp': 'pace=warp',
    'pairs?people=0': 'people=0',
    'pairs?bots=easy,genius': 'genius',
    'pairs?people=5&bots=easy,hard': '6 seats',
    'pairs?deal=no!': 'no!',
    nowhere: 'nowhere',
  })) {
    await page.goto(`#/${hash}`);
    await expect(page.getByRole('alert')).toContainText(named);
  }
});

test('a shared deal is the same on another device, by link, by pasted link and by code', async ({
  page,
  otherTablet: other,
}) => {
  await startGame(page, '#/pairs?pairs=3');
  const code = await dealOnTable(page);
  const groups = groupsOf('pairs', 3, code);
  await clearTable(page, groups);
  const faces = await page.locator('button.card').evaluateAll((all) => all.map((one) => one.ariaLabel));
  await button(endDialog(page), 'Share this deal').tap();
  await expect(page.getByText(code, { exact: true })).toBeVisible();
  const url = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  for (const [hash, typed] of [
    [url],
    ['#/bear/new', `Try this: ${url}`],
    ['#/pairs?pairs=3', ` ${code.toLowerCase()} `],
  ]) {
    await other.goto(hash);
    if (typed) {
      await moreChoices(other);
      await choose(other, 'Code or link');
      await other.getByRole('textbox').fill(typed);
    }
    await expect(other.getByRole('radio', { name: '3×2' })).toBeChecked();
    await button(other, 'Play').tap();
    await clearTable(other, groups);
    expect(await labels(other)).toEqual(faces);
  }
});

test('a deal is practice from its first card on, finished or not', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=3&deal=UNSEEN');
  await startGame(page, '#/pairs?pairs=3&deal=SEEN');
  await turn(page, 1);
  await winPairs(page, 'SEEN');
  await expect(endDialog(page)).toContainText('Practice');
  await winPairs(page, 'UNSEEN');
  await page.goto('#/leaderboard');
  await expect(rows(page)).toHaveText([/^1 Fox/, /^– Fox.*practice/]);
});

for (const [timezoneId, deal] of [
  ['Pacific/Auckland', '20260616'],
  ['America/Los_Angeles', '20260615'],
]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('the deal of the day goes by the local date', async ({ page }) => {
      await stopTime(page, new Date('2026-06-15T20:00:00Z'));
      await page.goto('');
      await link(page, 'Deal of the day: Bear in Mind').tap();
      await expect(cards(page)).toHaveCount(34);
      expect(await dealOnTable(page)).toBe(deal);
    });
  });
}

test('Back leads from a game to Home, and from the leaderboard to where it was opened', async ({ page }) => {
  await page.goto('');
  await link(page, /^Pairs/).tap();
  await button(page, 'Play').tap();
  await turn(page, 1);
  await page.goBack();
  await link(page, /^Leaderboard/).tap();
  await choose(page, '6×6');
  await choose(page, 'Together');
  await page.goBack();
  await link(page, /^Pairs.*Continue/).tap();
  await expect(faceDown(page)).toHaveCount(15);
});
