import AxeBuilder from '@axe-core/playwright';
import { DECKS } from '../src/pictures/decks.ts';
import { expectAccessible } from './support/accessible.ts';
import { button, changePlayer, link, reload, rows, startGame, stored, storedRecords } from './support/app.ts';
import { moveIn, playerRecord, SAMPLE } from './support/family.ts';
import { cards, clearTable, groupsOf } from './support/memory.ts';
import { expect, test } from './support/test.ts';
import { giveVoices } from './support/voices.ts';

const ENGLISH = { ...SAMPLE, 'setting/language': undefined, 'setting/theme': undefined };
const ZOE = SAMPLE['player/zoe'];
const asZoe = (rest) => ({
  ...ENGLISH,
  'player/zoe': { ...ZOE, version: 2, ...rest },
  'setting/recentPlayers': { version: 2, changedAt: 1, id: 'recentPlayers', value: ['zoe'] },
});

/** Each screen of players and records, with what is drawn last on it. */
const SCREENS = {
  '': '.home-extra i > *',
  leaderboard: '.result',
  progress: '.personal-best',
  album: '.stickers',
  'album?page=ladders': '.ladder',
  'album?page=days': '.calendar',
  bin: '.bin',
  'pairs/new': '.set-up-panels',
  settings: '.backup',
};

async function visitAll(page, visit) {
  for (const [path, last] of Object.entries(SCREENS)) {
    await page.goto(`#/${path}`);
    await expect(page.locator(last).first()).toBeVisible();
    await visit(path);
  }
  await button(page, `Change ${ZOE.name}`).tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await visit('player');
}

async function expectGentle(page, screen) {
  await expectAccessible(page);
  const axe = new AxeBuilder({ page, axeSource: ';' }).setLegacyMode().withRules('color-contrast-enhanced');
  const faint = (await axe.analyze()).violations.flatMap(({ nodes }) => nodes.map(({ html }) => html));
  expect.soft(faint, screen).toEqual([]);
}

test('saving a player unchanged changes nothing, and a name that is taken is pointed out', async ({ page }) => {
  await moveIn(page, { 'player/ada': playerRecord('ada', 'Ada') });
  await changePlayer(page, 'Ada', () => {});
  expect(await stored(page, 'player/')).toMatchObject([{ changedAt: 1 }]);

  await button(page, 'Add someone').tap();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Add someone');
  await page.getByRole('textbox', { name: 'Name' }).fill('ada');
  await button(page, 'Save').tap();
  await expect(page.getByRole('alert')).toContainText('Somebody is called ada already');
  expect(await stored(page, 'player/')).toHaveLength(1);
  await button(page, 'Save').press('Enter');
  await expect(button(page, /^Change ada$/i)).toHaveCount(2);
});

test('a removed player comes back whole after a restart, or goes for good', async ({ page }) => {
  async function removeZoe() {
    await page.goto('#/settings');
    await button(page, `Change ${ZOE.name}`).tap();
    await button(page, 'Remove').tap();
    await button(page.getByRole('dialog', { name: /^Remove/ }), 'Remove').press('Enter');
    await expect(button(page, `Change ${ZOE.name}`)).toBeHidden();
    await reload(page);
    await link(page, 'Recently removed').tap();
  }
  await moveIn(page, ENGLISH);
  await removeZoe();
  await expect(page.getByRole('listitem')).toContainText(`${ZOE.name} Player · 30 days left`);
  await button(page, 'Bring back').tap();
  await expect(page.getByRole('status')).toHaveText(`${ZOE.name} is back.`);
  await page.goto('#/leaderboard?game=pairs&size=3');
  await expect(rows(page)).toContainText([ZOE.name, ZOE.name]);

  await removeZoe();
  await button(page, 'Delete for good').tap();
  await button(page.getByRole('dialog'), 'Delete for good').press('Enter');
  await expect(page.getByRole('status')).toHaveText('Nothing is waiting here.');
  expect(JSON.stringify(await storedRecords(page))).not.toContain('Zoë');
});

test('gentle play is one switch, and then one tap from Home deals the player’s own deck and size', async ({ page }) => {
  const spoken = await giveVoices(page);
  await changePlayer(page, 'Fox', async (dialog) => {
    await dialog.getByLabel(/^Gentle play/).check();
    await expect(dialog.getByRole('radio', { name: 'Until a tap' })).toBeChecked();
    await dialog.getByRole('combobox', { name: 'How many cards?' }).selectOption('2×2');
    await dialog.getByRole('combobox', { name: 'Cards', exact: true }).selectOption('food');
    await dialog.getByLabel('Show the stars').check();
  });
  const parts = { showClock: false, showStars: true, largeText: true, saysNames: true, steadyTaps: true };
  expect(await stored(page, 'player/')).toMatchObject([parts]);
  await page.goto('#/');
  await expect(page.locator('html')).toHaveAttribute('data-large-text');
  await link(page, /^Pairs/).tap();
  await expect(cards(page)).toHaveCount(4);
  await cards(page).first().tap();
  await expect(cards(page).first()).toHaveAccessibleName(/^Card 1, (?!face down)/);
  expect(await spoken()).toEqual([`en-GB: ${await cards(page).first().textContent()}`]);
  const [{ entries }] = await stored(page, 'save/');
  expect(DECKS.food).toEqual(expect.arrayContaining(entries.map(({ id }) => id)));
});

test('in gentle play the records show no clock or stars, pass axe, and reach 7:1', async ({ page }) => {
  // Upright, since axe takes a link that is half scrolled under Play for a small one.
  await page.setViewportSize({ width: 820, height: 1180 });
  await moveIn(page, asZoe({ gentle: true, largeText: true, showClock: false, showStars: false }));
  await visitAll(page, async (path) => {
    await expect(page.getByRole('main'), path).not.toContainText(/\d:\d\d/);
    await expect(page.locator('.stars'), path).toHaveCount(0);
    await expectGentle(page, path);
  });
});

test('a gentle player in the second seat makes each table and its ending gentle', async ({ page }) => {
  await moveIn(page, {
    'player/ada': playerRecord('ada', 'Ada'),
    'player/zoe': { ...ZOE, version: 2, gentle: true, largeText: true, saysNames: true },
    'setting/recentPlayers': { version: 2, changedAt: 1, id: 'recentPlayers', value: ['ada', 'zoe'] },
  });
  for (const table of ['bingo?', 'bear?', 'pairs?pairs=2&']) {
    await startGame(page, `#/${table}people=2&deal=ASH`);
    await expect(page.locator('html')).toHaveAttribute('data-large-text');
    await expectGentle(page, table);
  }
  await clearTable(page, groupsOf('pairs', 2, 'ASH'));
  await expect(cards(page).first()).toHaveText(/\w{3}/);
  await expectGentle(page, 'ending');
  await page.goto('#/');
  await expect(page.locator('html')).not.toHaveAttribute('data-large-text');
});

test('at 200% text on a phone, nothing in the records reaches past the edge', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await moveIn(page, asZoe({ gentle: true }));
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await visitAll(page, async (path) => {
    const beyond = await page.evaluate(() =>
      [...document.querySelectorAll('main :is(a, button, label, select, h1, h2, p):not(.board-choices *)')]
        .filter((one) => one.getBoundingClientRect().right > 361 || one.getBoundingClientRect().left < -1)
        .map((one) => one.outerHTML.slice(0, 100)),
    );
    expect(beyond, path).toEqual([]);
  });
});
