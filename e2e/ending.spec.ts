import { expectAccessible } from './support/accessible.ts';
import {
  button,
  endDialog,
  link,
  reload,
  startGame,
  stopTime,
  stored,
  storedRecords,
  storeRecords,
} from './support/app.ts';
import { playerRecord } from './support/family.ts';
import { cards, clearTable, faceDown, groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const ASH = groupsOf('pairs', 3, 'ASH');
const setting = (id, value) => ({ [`setting/${id}`]: { version: 2, changedAt: 1, id, value } });
const lanes = (page) =>
  page.getByRole('progressbar').evaluateAll((all) => all.map((one) => `${one.ariaLabel} ${one.ariaValueNow}`));

async function openWith(page, records) {
  await page.goto('');
  await expect(link(page, /^Pairs/)).toBeVisible();
  await storeRecords(page, records);
  await page.reload();
}

async function playAgain(page) {
  await button(page, 'Play again').tap();
  await expect(faceDown(page)).toHaveCount(6);
  return (await stored(page, 'save/')).find(({ result }) => !result);
}

test('a match keeps its score through reloads, and lists no places of the leaderboard', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=3&deal=ASH&people=2');
  await clearTable(page, ASH);
  await expect(endDialog(page)).not.toContainText('1st');
  const wins = page.getByRole('list', { name: 'Games won' }).getByRole('listitem');
  for (const expected of [
    ['Fox1', 'Frog1'],
    ['Fox2', 'Frog1'],
  ]) {
    const { setup } = await playAgain(page);
    await reload(page);
    await clearTable(page, groupsOf('pairs', 3, setup.deal));
    await expect(wins).toHaveText(expected);
  }
  await reload(page);
  await expect(wins).toHaveText(['Fox2', 'Frog1']);
  await expectAccessible(page);
});

test('a team wins together, looks at its table for as long as it likes, and shares from one dialog', async ({
  page,
}) => {
  await startGame(page, '#/pairs?pairs=3&deal=ASH&team=yes');
  await clearTable(page, ASH);
  await expect(endDialog(page).getByRole('heading')).toHaveText('Well done, Fox and Frog!');
  await button(page, 'Look at the table').tap();
  await expect(endDialog(page)).toBeHidden();
  await expect(cards(page)).toHaveCount(6);
  await expect(button(page, 'Back to the result')).toBeFocused();
  await page.keyboard.press('Enter');

  await button(page, 'Share this deal').tap();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await button(page, 'Close').tap();
  await expect(button(page, 'Share this deal')).toBeFocused();
  expect((await playAgain(page)).setup.team).toBe(true);
});

test('a helped child’s win is a win, a gentle player sees no clock or stars, and sharing is locked', async ({
  page,
}) => {
  const child = { ...playerRecord('mia', 'Mia'), help: true, showClock: false, showStars: false };
  const people = { 'player/mia': child, 'player/ben': playerRecord('ben', 'Ben') };
  await openWith(page, { ...people, ...setting('recentPlayers', ['mia']), ...setting('lock', true) });
  await startGame(page, '#/pairs?pairs=3&deal=ASH&people=2');
  await clearTable(page, ASH);
  await expect(endDialog(page)).toContainText(/Mia wins\. Well done!.*With hints, and a win/);
  await expect(page.getByTestId(/^(time|stars)$/)).toHaveCount(0);
  await button(page, 'Share this deal').tap();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('For grown-ups');
});

test('the pace of one’s best game runs beside one’s own', async ({ page }) => {
  await stopTime(page);
  await openWith(page, setting('showPace', true));
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  expect(await lanes(page)).toEqual([]);
  await turn(page, ASH[0][0]);
  await page.clock.runFor(2000);
  await turn(page, ASH[0][1]);
  await page.clock.runFor(5000);
  await clearTable(page, ASH.slice(1));
  await playAgain(page);
  await turn(page, 1);
  expect(await lanes(page)).toEqual(['Fox 0', 'Your best 0']);
  await page.clock.runFor(2000);
  expect(await lanes(page)).toEqual(['Fox 0', 'Your best 1']);
});

test('a challenge keeps its deal through Restart, ends in a comparison, and ends no other game', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await turn(page, ...ASH[0]);
  const [[key, save]] = Object.entries(await storedRecords(page, 'save/'));
  const score = { won: true, stars: 5, time: 1, moves: 3, points: 3 };
  const purpose = { kind: 'challenge', name: '<b>Gran</b>', picture: 'owl', pace: [0, 0, 3_600_000], score };
  await openWith(page, {
    [`${key}@challenge`]: { ...save, id: 'dare', changedAt: save.changedAt + 9000, edits: undefined, purpose },
  });
  await link(page, /^Pairs/).tap();
  await expect.poll(() => lanes(page)).toEqual(['Fox 1', '<b>Gran</b> 2']);
  await button(page, 'Restart').tap();
  await button(page, 'Start over').tap();
  await expect(faceDown(page)).toHaveCount(6);
  await clearTable(page, ASH);
  await expect(endDialog(page).getByRole('heading')).toHaveText('<b>Gran</b> wins. Good game!');
  await expect(endDialog(page).getByRole('listitem')).toHaveText([/Gran.*3 moves/, /Fox.*Practice.*3 moves/]);
  await button(page, 'Play again').tap();
  await expect(page.getByText('This ends your game in progress (1 of 3)')).toBeVisible();
});

test('a sent game keeps its own save and its deal, whatever is pressed', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=3&deal=OAK');
  await turn(page, 1);
  await startGame(page, '#/pairs?with=ready-times-10&lesson=monday&pairs=3&deal=ASH');
  await clearTable(page, ASH);
  await expect(button(endDialog(page), 'Hand in')).toBeVisible();
  await expect(button(page, 'Challenge a friend')).toHaveCount(0);
  await button(page, 'Play again').tap();
  await expect(faceDown(page)).toHaveCount(6);
  expect(await stored(page, 'save/')).toMatchObject([
    { setup: { deal: 'OAK' } },
    { setup: { deal: 'ASH' }, purpose: { kind: 'sent', lesson: 'monday' }, practice: [true] },
  ]);
});

test('the end dialog opens at its full size', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await page.evaluate(() => {
    window.buttons = new Set();
    window.widths = new Set();
    function measure() {
      window.buttons.add(document.querySelectorAll('.end-more > .button').length);
      for (const { offsetWidth } of document.querySelectorAll('.standing')) window.widths.add(offsetWidth);
    }
    new MutationObserver(measure).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  await clearTable(page, ASH);
  await expect(button(page, 'Challenge a friend')).toBeEnabled();
  expect(await page.evaluate(() => [...window.buttons])).toEqual([0, 5]);
  await expect(page.locator('.standing')).toContainText('1st place');
  expect(await page.evaluate(() => window.widths.size)).toBe(1);
});
