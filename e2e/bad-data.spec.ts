import { expectAccessible } from './support/accessible.ts';
import { button, link, rows, startGame, stored, storedRecords, storeRecords } from './support/app.ts';
import { moveIn, SAMPLE } from './support/family.ts';
import { cards, turn, winPairs } from './support/memory.ts';
import { isLaterScript } from './support/release.ts';
import { expect, test } from './support/test.ts';

const SAVE = 'save/pairs/zoe';
const UNFINISHED = Object.fromEntries(Object.entries(SAMPLE).filter(([, record]) => !record.result));
const notice = (page) => page.getByRole('alert');

for (const [what, value, words, kept = value] of [
  ['that is no record', 'gibberish', 'damaged'],
  ['that lacks a part', { ...SAMPLE[SAVE], setup: null }, 'damaged'],
  // Its format is sound, so it has been upgraded by then.
  [
    'whose steps break the rules',
    { ...SAMPLE[SAVE], steps: '5:0:1 5:0:1' },
    'damaged',
    { setup: SAMPLE[SAVE].setup, steps: '5:0:1 5:0:1' },
  ],
  ['from a newer release', { ...SAMPLE[SAVE], version: 99 }, 'newer'],
]) {
  test(`a save ${what} is set aside and kept, and a new game does not overwrite it`, async ({ page }) => {
    await moveIn(page, { ...UNFINISHED, [SAVE]: value });
    await page.goto('#/pairs');
    await expect(notice(page)).toContainText(words);
    await button(page, 'OK').tap();
    await button(page, 'Play').tap();
    await turn(page, 1);
    await page.goto('#/bear');
    await page.reload();
    await expect(cards(page)).toHaveCount(16);
    await expect(notice(page)).toBeHidden();
    expect(await stored(page, `aside/${SAVE}/`)).toMatchObject([{ key: SAVE, value: kept }]);
  });
}

test('a damaged result is set aside, and the other rows show', async ({ page }) => {
  for (const deal of ['ASH', 'ELM']) await winPairs(page, deal);
  const [key] = Object.keys(await storedRecords(page, 'result/'));
  await storeRecords(page, { [key]: { version: 1, scores: 'none' } });
  await page.goto('#/leaderboard');
  await expect(rows(page)).toHaveCount(1);
  await expect(notice(page)).toContainText('damaged');
  await expectAccessible(page);
});

for (const junk of [null, 7, 'text', [], { version: 99 }]) {
  test(`with every record turned into ${JSON.stringify(junk)}, every screen opens and a game is saved`, async ({
    page,
  }) => {
    await moveIn(page, Object.fromEntries(Object.keys(SAMPLE).map((key) => [key, junk])));
    await expect(notice(page)).toContainText('set aside and kept');
    await button(page, 'OK').tap();
    for (const [path, title] of Object.entries({ '': 'Card Den', leaderboard: 'Leaderboard', progress: 'Progress' })) {
      await page.goto(`#/${path}`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    }
    await winPairs(page, 'ASH');
    await page.goto('#/leaderboard');
    await page.reload();
    await expect(rows(page)).toHaveText([/^1 Fox/]);
  });
}

test('a screen that fails to draw says so, and leads Home', async ({ page }) => {
  await winPairs(page, 'ASH');
  await page.evaluate(() => (Intl.DateTimeFormat = undefined));
  await page.goto('#/leaderboard');
  await expect(notice(page)).toContainText('This screen did not open');
  await link(page, 'Home').tap();
  await startGame(page, '#/bear');
});

test('a screen that cannot be fetched says so, and opens after a reload', async ({ page, site }) => {
  site.intercept = ({ url }, response) => isLaterScript(url) && !!response.destroy();
  await page.goto('#/pairs');
  await expect(notice(page)).toContainText('This screen did not open');
  site.intercept = undefined;
  await button(page, 'Reload').tap();
  await expect(button(page, 'Play')).toBeVisible();
});
