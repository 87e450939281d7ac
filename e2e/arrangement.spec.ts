import { button, choose, link, moreChoices, reload, startGame } from './support/app.ts';
import { moveIn, playerRecord, SAMPLE_2 } from './support/family.ts';
import { clearTable, groupsOf, turn } from './support/memory.ts';
import { qrCode, sampleHash, textbox } from './support/sending.ts';
import { expect, test } from './support/test.ts';

const controls = (page) => page.locator('main :is(a, button, input, select, summary):visible');
const heading = (page) => page.getByRole('heading', { level: 1 });

function fullHouse() {
  const players = ['Ann', 'Ben', 'Cy', 'Dot', 'Eve', 'Flo'].map((name) => [`player/${name}`, playerRecord(name)]);
  const words = Array.from({ length: 30 }, (_, n) => ({
    ...SAMPLE_2['words/german'].entries[0],
    id: `e${n}`,
    sides: [{ text: `Wort ${n}` }, { text: `word ${n}` }],
  }));
  const decks = Array.from({ length: 12 }, (_, n) => [
    `words/deck${n}`,
    { ...SAMPLE_2['words/german'], id: `deck${n}`, name: `Unit ${n + 1}`, entries: words },
  ]);
  return Object.fromEntries([...players, ...decks]);
}

test('with twelve decks and six players, a set-up shows 25 controls at most, and the rest after one tap', async ({
  page,
}) => {
  await moveIn(page, fullHouse());
  for (const path of ['pairs', 'pairs?people=2', 'bear', 'bingo', 'lotto', 'bingo/caller', 'lotto/caller']) {
    await page.goto('#/decks');
    await expect(heading(page)).toHaveText('Decks');
    await page.goto(`#/${path}`);
    await expect(button(page, 'Play')).toBeVisible();
    expect(await controls(page).count(), path).toBeLessThanOrEqual(25);
  }
  await page.goto('#/pairs');
  await moreChoices(page);
  await expect(page.getByRole('radio', { name: /^Unit/ })).toHaveCount(12);
  await expect(button(page, /^Add (Ann|Ben|Cy|Dot|Eve|Flo|\w+ bot)$/)).toHaveCount(10);
  await choose(page, 'Unit 9');
  await page.getByLabel('Face-up cards').check();
  await button(page, 'Play').tap();
  await expect(button(page, 'Pause')).toBeVisible();

  await page.goto('#/pairs/new?with=food');
  await expect(page.getByRole('radio', { name: /^Unit/ })).toHaveAccessibleName('Unit 9');
  await expect(page.locator('.more-choices')).toContainText('Face-up cards');
});

test('Home says whose game would be continued', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=3&people=2&bots=easy&deal=ASH');
  await turn(page, ...groupsOf('pairs', 3, 'ASH')[0]);
  await page.goto('#/');
  await expect(link(page, /^Pairs/)).toHaveAccessibleName(/Fox, Frog and Easy bot Continue/);
});

test('a sent game waits on Home until it has been handed in', async ({ page }) => {
  await page.goto(sampleHash('deck-link'));
  await button(page, 'Add deck').tap();
  await button(page, 'Play').tap();
  await clearTable(page, groupsOf('pairs', 3, 'SAMPLE'));
  await page.goto('#/');
  await reload(page);
  await link(page, 'Hand in').tap();
  await textbox(page, 'Your name').fill('Ana');
  await expect(qrCode(page)).toBeVisible();
  await button(page, 'Close').tap();
  await expect(link(page, /^Leaderboard/)).toContainText('Your best');
  await expect(link(page, 'Hand in')).toHaveCount(0);

  // The teacher may not have read the code.
  await link(page, 'Show again').press('Enter');
  await expect(textbox(page, 'Your name')).toHaveValue('Ana');
  await button(page, 'Save as a file').press('Enter');
  await expect(page.getByText(/Ana.* in your downloads/)).toBeVisible();
  await page.goto('#/hand-in');
  await button(page, 'Show again').press('Enter');
  await expect(qrCode(page)).toBeVisible();
});

test('a deck’s page leads to every game that it suits, to its editor and to paper, and Back leads back', async ({
  page,
}) => {
  await moveIn(page, fullHouse());
  await page.goto('#/');
  await link(page, /^Decks/).tap();
  await link(page, /^Unit 2/).tap();
  for (const game of ['Pairs', 'Bear in Mind', 'Lotto']) {
    await link(page, game).tap();
    await expect(heading(page)).toHaveText(game);
    await expect(page.getByRole('radio', { name: 'Unit 2' })).toBeChecked();
    await button(page, 'Back').tap();
  }
  await link(page, 'Edit deck').tap();
  await link(page, 'Done').tap();
  await link(page, 'Print').tap();
  await link(page, 'Cards for Lotto').tap();
  await expect(page.locator('.paper-lotto').first()).toContainText(/word \d/);
  await button(page, 'Back').tap();
  await expect(link(page, 'Cards for Lotto')).toBeVisible();
  await button(page, 'Back').press('Enter');
  await expect(link(page, 'Edit deck')).toBeVisible();
  await button(page, 'Back').press('Enter');
  await expect(heading(page)).toHaveText('Decks');
});
