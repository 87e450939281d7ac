import { button, choose, moreChoices, resize, seats, startGame, stored } from './support/app.ts';
import { cards, faceDown, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const way = (page, name) => page.getByRole('checkbox', { name });
const sizes = (page) => page.getByRole('radio', { name: /×/ });

test('the keyboard’s focus stays among the seats as they are taken and left', async ({ page }) => {
  await page.goto('#/pairs?people=2&bots=easy,easy,easy');
  await moreChoices(page);
  const focusedSeatButton = page.locator('.seating button:focus');
  for (const name of ['Add Hard bot', 'Hard bot leaves the table', 'Frog leaves the table', 'Fox leaves the table']) {
    await button(page, name).press('Enter');
    await expect(focusedSeatButton).toBeEnabled();
  }
  await expect(button(page, 'Play')).toBeDisabled();
});

test('open cards and a team have no bots, and are kept as the last choices', async ({ page }) => {
  await page.goto('#/pairs?pairs=3&people=2&bots=easy');
  await moreChoices(page);
  await way(page, 'One team').check();
  await way(page, 'Face-up cards').check();
  await expect(button(page, 'Add Easy bot')).toBeDisabled();
  await button(page, 'Play').tap();
  await expect(seats(page)).toHaveCount(2);
  await expect(faceDown(page)).toHaveCount(0);
  await page.goto('#/pairs/new');
  await moreChoices(page);
  await expect(way(page, 'One team')).toBeChecked();
  await button(page, 'Frog leaves the table').tap();
  await button(page, 'Play').tap();
  await expect(seats(page)).toHaveCount(1);
  const { setup } = (await stored(page, 'save/')).find(({ players }) => players.length === 1);
  expect([setup.open, setup.team]).toEqual([true, undefined]);
});

test('a small deck offers the sizes that it fills, and gives way to a link’s own size', async ({ page }) => {
  await page.goto('#/pairs?pairs=18&with=ready-counting-10');
  await expect(sizes(page)).toHaveCount(5);
  await expect(page.getByRole('radio', { name: '4×4' })).toBeChecked();
  await choose(page, 'Animals');
  await expect(sizes(page)).toHaveCount(7);

  await page.goto('#/pairs/new?with=ready-counting-10');
  await expect(sizes(page)).toHaveCount(5);
  await startGame(page, '#/pairs?pairs=12&deal=OAK7');
  await expect(cards(page)).toHaveCount(24);
  await page.goto('#/pairs?with=gone');
  await expect(page.getByRole('alert')).toContainText('not on this device');
});

test('a deck’s names are shown, and a device with no voice says why once', async ({ page }) => {
  await page.addInitScript(() => (speechSynthesis.getVoices = () => []));
  await page.goto('#/pairs?pairs=3&deal=ASH');
  await moreChoices(page);
  await way(page, 'Show names').check();
  await way(page, 'Say names').check();
  await button(page, 'Play').tap();
  await turn(page, 1);
  const [, name] = (await cards(page).first().getAttribute('aria-label')).split(', ');
  await expect(cards(page).first()).toContainText(name);
  await expect(page.getByText('no voice for that language')).toBeVisible();
  await expect.poll(() => stored(page, 'note/page/')).toHaveLength(1);
  await page.reload();
  await turn(page, 2);
  await expect(faceDown(page)).not.toHaveCount(5);
  await expect(page.getByText('no voice for that language')).toHaveCount(0);
});

test('a link that was escaped, capitalised and closed with a bracket deals its own game', async ({ page }) => {
  await startGame(page, '#/pairs?Pairs=3&amp;Deal=OAK7).');
  expect((await stored(page, 'save/'))[0].setup).toMatchObject({ size: '3', deal: 'OAK7' });
});

test.describe('on an iPad', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) Safari/604.1' });

  test('a shared link says that it opened in Safari, and can be copied', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto('#/pairs?pairs=3&deal=OAK7');
    await expect(page.getByText('opened in Safari')).toBeVisible();
    await button(page, 'Copy link').tap();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

    await page.addInitScript(() => (navigator.standalone = true));
    await page.reload();
    await expect(button(page, 'Play')).toBeVisible();
    await expect(page.getByText('opened in Safari')).toHaveCount(0);
  });
});

test('at 200% text on a phone, the pause is within reach, and help lists keys only for a keyboard', async ({
  page,
}) => {
  await startGame(page, '#/pairs');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await resize(page, { width: 360, height: 640 });
  await button(page, 'Pause').tap();
  for (const name of ['Resume', 'New game']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await button(page, 'Help').tap();
  await expect(button(page, 'Share this deal')).toBeAttached();
  await expect(page.getByRole('heading', { name: 'Keys' })).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('heading', { name: 'Keys' })).toBeVisible();
});
