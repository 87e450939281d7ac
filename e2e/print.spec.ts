import { expectAccessible } from './support/accessible.ts';
import { button, link, moreChoices, storeRecords } from './support/app.ts';
import { makeWordDeck } from './support/study.ts';
import { expect, test } from './support/test.ts';

/** In millimetres. */
const PAPERS = { A4: [210, 297], Letter: [216, 279] };
const MARGIN = 10;

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const cards = (page) => page.locator('.cut-out > ul > li');

function tally(items) {
  const counts = {};
  for (const item of items) counts[item] = (counts[item] ?? 0) + 1;
  return counts;
}

const pictures = async (page) =>
  tally(await page.locator('.cut-out img').evaluateAll((all) => all.map((one) => one.alt)));

/** The size of each page of the PDF. */
async function printedPages(page, options = { preferCSSPageSize: true }) {
  const pdf = (await page.pdf(options)).toString('latin1');
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...points]) =>
    points.map((length) => Math.round((length * 25.4) / 72)),
  );
}

/** Whatever reaches past its card or its sheet, and each sheet that reaches into the paper's margin. */
function overhangs(page, [width, height]) {
  return page.evaluate(
    (room) => {
      const isInside = (part, frame) => {
        const [inner, outer] = [part, frame].map((one) => one.getBoundingClientRect());
        const gaps = [
          inner.left - outer.left,
          inner.top - outer.top,
          outer.right - inner.right,
          outer.bottom - inner.bottom,
        ];
        return !inner.width || gaps.every((gap) => gap > -0.5);
      };
      const frames = [...document.querySelectorAll('.sheet, .cut-out li')];
      return [
        ...frames.filter((frame) => frame.offsetWidth > room[0] || frame.offsetHeight > room[1]),
        ...frames.flatMap((frame) => [...frame.querySelectorAll('*')].filter((part) => !isInside(part, frame))),
      ].map((one) => one.outerHTML.slice(0, 120));
    },
    [width, height].map((length) => ((length - 2 * MARGIN) * 96) / 25.4),
  );
}

async function expectPages(page, count) {
  await expect(page.getByRole('status')).toContainText(`${count} `);
  for (const [paper, size] of Object.entries(PAPERS)) {
    await choose(page, paper);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('heading', { level: 1 })).toBeHidden();
    expect(await overhangs(page, size)).toEqual([]);
    expect(await printedPages(page)).toEqual(Array(count).fill(size));
    await page.emulateMedia({ media: null });
  }
}

test('Pairs prints each picture twice, in every size', async ({ page }) => {
  await page.goto('#/pairs');
  await moreChoices(page);
  await link(page, 'Print cards').tap();
  await expect(button(page, 'Print')).toBeEnabled();
  await choose(page, 'Food');
  for (const [size, pairs, pages] of [
    ['3×2', 3, 2],
    ['4×4', 8, 2],
    ['6×6', 18, 3],
  ]) {
    await choose(page, size);
    await expect(cards(page)).toHaveCount(2 * pairs);
    expect(Object.values(await pictures(page))).toEqual(Array(pairs).fill(2));
    await expectPages(page, pages);
  }
  expect(await pictures(page)).toHaveProperty('banana');
  await expect(page.locator('.cut-marks')).toHaveCount(2);
  await expect(page.getByText('6 rows of 6')).toBeVisible();
});

test('Bear in Mind prints its groups, each card with a pip for every one of its kind', async ({ page }) => {
  await page.goto('#/print?game=bear');
  await expect(cards(page)).toHaveCount(34);
  const counts = await pictures(page);
  expect(tally(Object.values(counts))).toEqual({ 2: 5, 3: 4, 4: 3 });
  const pips = await cards(page).evaluateAll((all) =>
    all.map((one) => [one.querySelector('img').alt, one.querySelectorAll('.pips i').length]),
  );
  for (const [name, count] of pips) expect(count).toBe(counts[name]);
  await expectPages(page, 3);

  await button(page, 'Other pictures').tap();
  await expect.poll(() => pictures(page)).not.toEqual(counts);
});

test('Baryon Bingo prints twelve baryons and 72 quarks', async ({ page }) => {
  await page.goto('#/bingo/caller');
  await link(page, 'Print cards').tap();
  await expect(cards(page)).toHaveCount(84);
  expect(new Set(await page.locator('.paper-baryon').allTextContents()).size).toBe(12);
  const quarks = tally(await page.locator('.paper-quark').allTextContents());
  expect(Object.values(quarks)).toEqual(Array(12).fill(6));
  expect(quarks).toHaveProperty('red strange');
  // The wrong paper in the printer cuts nothing off.
  expect(await printedPages(page, { format: 'Letter' })).toEqual(Array(5).fill(PAPERS.Letter));
  await expectPages(page, 5);
});

test('own photos print, filled up from a built-in deck', async ({ page }) => {
  await page.goto('#/decks?at=photos');
  await page
    .getByLabel('Add photos')
    .setInputFiles({ name: 'Den.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await link(page, 'Print cards').tap();
  await expect(cards(page)).toHaveCount(16);
  expect(await pictures(page)).toHaveProperty('Den', 2);
  await expectPages(page, 2);
});

test('a class gets a numbered set for every six players', async ({ page }) => {
  await page.goto('#/print?game=bingo');
  await choose(page, 'A class');
  for (const nonsense of ['', '0', '2.5', '121']) {
    await page.getByLabel('How many play?').fill(nonsense);
    await expect(page.getByRole('alert')).toContainText('from 1 to 120');
    await expect(button(page, 'Print')).toBeDisabled();
  }
  await page.getByLabel('How many play?').fill('13');
  await expect(page.getByRole('status')).toHaveText('3 sets for up to 6 players each: 15 pages.');
  expect(tally(await cards(page).locator('small').allTextContents())).toEqual({ 1: 84, 2: 84, 3: 84 });
  await expect(page.locator('.paper-quark svg')).toHaveCount(3 * 72);
  await expectPages(page, 15);

  await page.evaluate(() => void (window.print = () => (window.hasPrinted = true)));
  await button(page, 'Print').tap();
  expect(await page.evaluate(() => window.hasPrinted)).toBe(true);
});

test('28 pupils get cards to tick and a worksheet on 8 pages', async ({ page }) => {
  await page.goto('#/print?game=bingo');
  await choose(page, 'To tick, with a worksheet');
  await choose(page, 'A class');
  await page.getByLabel('How many play?').fill('28');
  await expect(page.getByRole('status')).toHaveText('28 cards and a worksheet: 8 pages.');
  expect(new Set(await cards(page).allTextContents()).size).toBe(12);
  await expect(page.locator('.tick-quark')).toHaveCount(28 * 9);
  await expect(page.locator('.worksheet footer li')).toHaveCount(6);
  await expect(page.locator('.worksheet footer li').first()).toHaveText('+1; 0; −1; +1; −1');
  await expectPages(page, 8);
});

test('a word deck prints both sides as typed, in the sizes that it can fill', async ({ page }) => {
  const pairs = [
    ['<b>x</b>', '=1+1'],
    ['李娜', 'كلب'],
    ['Donaudampfschiff '.repeat(5).slice(0, 80), 'ship'],
  ];
  const entries = pairs.map((sides, id) => ({ id: `e${id}`, sides: sides.map((text) => ({ text })) }));
  await page.goto('#/print');
  await expect(cards(page)).toHaveCount(16);
  await storeRecords(page, { 'words/odd': { version: 2, id: 'odd', name: 'Odd', entries, changedAt: 1 } });
  await page.reload();
  await choose(page, 'Odd');
  await expect.poll(async () => (await cards(page).allTextContents()).sort()).toEqual(pairs.flat().sort());
  await expect(page.getByRole('radio', { name: '3×2' })).toBeChecked();
  await expect(page.getByRole('radio', { name: '4×4' })).toHaveCount(0);
  await expectPages(page, 2);

  await choose(page, 'Bear in Mind');
  await expect(page.getByRole('alert')).toHaveText('“Odd” has too few pairs for Bear in Mind.');
  await expect(button(page, 'Print')).toBeDisabled();
});

for (const [locale, paper] of Object.entries({ 'de-DE': 'A4', 'es-MX': 'Letter', 'fr-FR': 'A4' })) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`starts on ${paper}, and its longer words fit`, async ({ page }) => {
      await page.goto('#/print?game=bear');
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
      await expect(page.getByRole('radio', { name: paper })).toBeChecked();
      await expect(page.locator('.rules-sheet')).not.toContainText('Shuffle');
      await expectPages(page, 3);
      await choose(page, 'Baryon Bingo');
      await expectPages(page, 5);
      await page.getByRole('group').nth(1).getByRole('radio').last().check();
      await expectPages(page, 3);
    });
  });
}

test('a game that does not exist is named', async ({ page }) => {
  await page.goto('#/print?game=chess');
  await expect(page.getByRole('alert')).toContainText('game=chess');
  await page.goto(`#/print?game=${'x'.repeat(5000)}`);
  await expect(page.getByRole('alert')).toContainText(/=x{40}\W/);
  await choose(page, 'Bear in Mind');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a deck’s paper that is opened again while on show keeps its choices, and has the deck as it is now', async ({
  page,
  context,
}) => {
  const deckPage = await makeWordDeck(page);
  await link(page, 'Print').tap();
  await choose(page, 'Cards for Pairs');
  const other = await context.newPage();
  await other.goto(deckPage.replace('deck=', 'edit='));
  await other.getByRole('textbox', { name: 'Deck name' }).fill('Animals');
  await other.keyboard.press('Enter');

  // Nothing here shows when the other window's news has come, so each look opens the screen anew.
  async function openAgain() {
    await page.evaluate(() => (location.hash += '&again'));
    return page.getByRole('heading', { level: 1 }).textContent();
  }
  await expect.poll(openAgain).toBe('Animals');
  await expect(cards(page)).toHaveCount(6);
  await choose(page, 'Vocabulary test');
  await expect(page.locator('.sheet').first()).toContainText(/Animals.*Vocabulary test/);
});

test('a class’s cards fit a narrow phone, and are accessible', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('#/print');
  await choose(page, 'A class');
  for (const [game, count] of Object.entries({ Pairs: 16, 'Bear in Mind': 34, 'Baryon Bingo': 84 })) {
    await choose(page, game);
    await expect(cards(page).filter({ visible: true })).toHaveCount(count);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    if (game === 'Bear in Mind') await expectAccessible(page);
  }
});
