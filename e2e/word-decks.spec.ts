import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/accessible.ts';
import { button, endDialog, link, reload, startGame, stopTime, stored } from './support/app.ts';
import { card, cards, clearTable, faceDown, groupsOf, labels, turn } from './support/memory.ts';
import { textbox } from './support/sending.ts';
import { expect, test } from './support/test.ts';

const LONG = 'Ein Satz, der genau so lang ist, wie eine Seite nur sein darf: achtzig Zeichen!!';
const AWKWARD = [
  ['<b>x</b>', '=1+1'],
  ['李娜', 'كلب'],
  [LONG, '<img src=x onerror=alert(1)>'],
];
const SKY = [
  ['el sol', 'sun'],
  ['la luna', 'moon'],
  ['la nube', 'cloud'],
  ['el viento', 'wind'],
];

const listOf = (rows) => rows.map((row) => `${row.join('\t')}\n`).join('');
const select = (page, name) => page.getByRole('combobox', { name, exact: true });
const expectSides = (page, rows) => expect(page.getByTestId('entry').getByTestId('side')).toHaveText(rows.flat());
const texts = async (page) => (await labels(page)).map((label) => label.replace(/^Card \d+, |, matched$/g, '')).sort();

async function makeDeck(page, name, rows) {
  await page.goto('#/decks');
  await button(page, 'New word deck').tap();
  await textbox(page, 'Deck name').fill(name);
  await textbox(page, 'Word list').fill(listOf(rows));
  await expectSides(page, rows);
  await button(page, 'Save deck').tap();
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
  return (await stored(page, 'own-deck/'))[0].id;
}

test('a pasted list is previewed, put right and saved', async ({ page }) => {
  await page.goto('#/decks?new=words');
  const rows = SKY.map((row, place) => `${row.join(';')};p. ${place}`);
  await textbox(page, 'Word list').fill(['The sky', 'Spanish;English;Page', ...rows, rows[0]].join('\n'));
  await expectSides(page, SKY);
  await expect(page.getByTestId('left-out')).toHaveText([
    /Row 1 The sky This is a title/,
    /Row 7 el sol · sun .*already/,
  ]);
  await expectAccessible(page);

  await select(page, 'Separator').selectOption('Comma');
  await button(page, 'Save deck').tap();
  await expect(page.getByRole('alert')).toContainText('No row has two sides');
  await select(page, 'Separator').selectOption('Semicolon');
  await select(page, 'Second side').selectOption('Page');
  await expect(page.getByTestId('side').nth(1)).toHaveText('p. 0');
  await select(page, 'Second side').selectOption('English');
  await button(page, 'Swap sides').tap();
  await button(page, 'Save deck').tap();
  await expect(button(page, 'Play this deck')).toBeVisible();

  await expectSides(
    page,
    SKY.map((row) => row.toReversed()),
  );
  await expectAccessible(page);
  const [{ first, second }] = await stored(page, 'entry/');
  expect([first, second]).toEqual([
    { text: 'sun', lang: 'en' },
    { text: 'el sol', lang: 'es' },
  ]);
  await link(page, 'All decks').tap();
  await expect(link(page, /^The sky/)).toBeVisible();
});

test('texts stay as typed everywhere, and a game outlives the editing and deleting of its deck', async ({ page }) => {
  const id = await makeDeck(page, 'Odd', AWKWARD);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export for Quizlet').tap()]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual([
    'Odd (Quizlet).txt',
    listOf(AWKWARD),
  ]);

  await page.goto(`#/pairs?with=${id}&pairs=3&deal=PAST`);
  await button(page, 'Play').tap();
  await clearTable(page, groupsOf('pairs', 3, 'PAST'));
  expect(await texts(page)).toEqual(AWKWARD.flat().sort());
  expect((await page.locator('button.card').allTextContents()).sort()).toEqual(AWKWARD.flat().sort());
  const review = await link(endDialog(page), 'Review').getAttribute('href');
  await page.goto('#/print?game=pairs');
  for (const text of AWKWARD.flat()) await expect(page.getByText(text, { exact: true }).first()).toBeVisible();
  await page.goto(`#/pairs?with=${id}&pairs=3&deal=SAVED`);
  await button(page, 'Play').tap();
  await expect(cards(page)).toHaveCount(6);
  const results = await stored(page, 'result/');

  await page.goto(`#/decks?edit=${id}`);
  await button(page, '李娜 – كلب').tap();
  await textbox(page, 'Second side').fill('changed');
  await button(page, 'Save').tap();
  await expect(button(page, '李娜 – changed')).toBeVisible();
  await button(page, 'Delete deck').tap();
  await button(page, 'Delete').tap();
  await expect(button(page, 'New word deck')).toBeVisible();
  expect(await stored(page, 'own-deck/')).toEqual([]);
  expect(await stored(page, 'result/')).toEqual(results);

  await page.goto(review);
  await expect(page.getByRole('img', { name: /^Card \d+/ })).toHaveCount(6);
  await expect(page.getByRole('main')).toContainText(/李娜|كلب|=1\+1|<b>x|achtzig|onerror/);
  await page.goto('#/pairs');
  await clearTable(page, groupsOf('pairs', 3, 'SAVED'));
  expect(await texts(page)).toEqual(AWKWARD.flat().sort());
});

test('a bot matches unlike twins, and a shared deal names its deck', async ({ page }) => {
  await stopTime(page);
  const id = await makeDeck(page, 'Sky', SKY);
  await startGame(page, `#/pairs?with=${id}&pairs=3&bots=perfect&deal=BOT`);
  const [[sun], [moon]] = groupsOf('pairs', 3, 'BOT');
  await turn(page, sun, moon);
  const matched = button(page, /, matched$/);
  while ((await matched.count()) < 2) {
    await page.clock.runFor(450);
    const isMine = !/ bot/.test(await page.locator('[data-testid=seat][aria-current]').textContent());
    if (isMine && (await faceDown(page).count()) === 6) await turn(page, sun, moon);
  }
  const sides = (await matched.allTextContents()).sort();
  expect(SKY.map((row) => row.toSorted())).toContainEqual(sides);

  await button(page, 'Help').tap();
  await button(page, 'Share this deal').tap();
  await expect(textbox(page, 'Link')).toHaveValue(new RegExp(`with=${id}`));
});

test('a ready-made deck is chosen, named on its cards and played', async ({ page }) => {
  await page.goto('#/decks');
  await link(page, /^Counting to 10/).tap();
  await select(page, 'Up to').selectOption('3');
  await expect(page.getByTestId('entry')).toHaveCount(3);
  await page.getByRole('checkbox', { name: 'Show the pictures’ names' }).check();
  await reload(page);
  await button(page, 'Play this deck').tap();
  await expect(page.getByRole('radio', { name: 'Counting to 3' })).toBeChecked();
  await button(page, 'Play').tap();
  await expect(cards(page)).toHaveCount(6);
  const [{ setup }] = await stored(page, 'save/');
  await clearTable(page, groupsOf('pairs', 3, setup.deal));
  expect(await texts(page)).toEqual(['1', '1 dot', '2', '2 dots', '3', '3 dots']);
  await expect(card(page, (await labels(page)).findIndex((label) => label.includes('3 dots')) + 1)).toHaveText(
    '3 dots',
  );
});
