import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/accessible.ts';
import { button, endDialog, link, setHidden, startGame, stopTime, stored } from './support/app.ts';
import { moveIn, SAMPLE_2 } from './support/family.ts';
import { cards, clearTable, faceDown, groupsOf, turn } from './support/memory.ts';
import { linkAround, openDeck, paste, pupils, sampleHash, textbox } from './support/sending.ts';
import { expect, test } from './support/test.ts';

const groups = groupsOf('pairs', 3, 'SAMPLE');
const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

function resultLink(number) {
  const steps = groups.flat().map((card) => `5:0:${card - 1}`);
  const game = { game: ['pairs', '3', 'SAMPLE', 1], deck: ['pets', 'Pets'], cards: 'any' };
  const pupil = { id: `p${number}`, name: `Pupil ${number}`, picture: 'fox', colour: 'blue' };
  return linkAround(JSON.stringify({ kind: 'result', ...game, ...pupil, at: 1, time: 12_000, steps: steps.join(' ') }));
}

test('results that are opened in five tabs, and pasted in two windows, at once all stay', async ({ page, context }) => {
  const tabs = [page, ...(await Promise.all([1, 2, 3, 4].map(() => context.newPage())))];
  await Promise.all(tabs.map((tab, number) => tab.goto(new URL(resultLink(number)).hash)));
  for (const tab of tabs) await expect(tab.getByRole('status')).toContainText('has handed in');
  const fifteen = (first) => Array.from({ length: 15 }, (_, more) => resultLink(first + more)).join('\n');
  await Promise.all([paste(tabs[0], fifteen(10)), paste(tabs[1], fifteen(30))]);
  for (const tab of tabs) await expect(pupils(tab)).toHaveCount(35);
});

test('two pupils on one tablet hand in a game each, and a restarted one is marked', async ({
  page,
  otherTablet: teacher,
}) => {
  const name = textbox(page, 'Your name');
  async function handIn(typed) {
    await name.fill(typed);
    await paste(teacher, await textbox(page, 'Link').inputValue());
    await expect(teacher.getByRole('status')).toContainText(typed);
    await button(page, 'Close').tap();
  }
  await teacher.goto('#/get');
  await page.goto(sampleHash('deck-link'));
  await button(page, 'Add deck').tap();
  await expect(name).toHaveValue('');
  await expectAccessible(page);
  await button(page, 'Play').tap();
  await clearTable(page, groups);
  await button(page, 'Hand in').tap();
  await expect(name).toHaveValue('');
  await expect(textbox(page, 'Link')).toHaveCount(0);
  await handIn('Ana');

  await button(page, 'Hand in').tap();
  await name.fill('Anna');
  await expect(page.getByText('has handed in this game')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: /only correct my name/ }).check();
  await handIn('Anna');

  await page.goto(sampleHash('deck-link'));
  await button(page, 'Add deck').tap();
  await expect(name).toHaveValue('Anna');
  await button(page, 'Play').tap();
  await turn(page, ...groups[0]);
  await button(page, 'Restart').tap();
  await button(page, 'Start over').tap();
  await expect(page.getByTestId('moves')).toHaveText('0');
  await turn(page, groups[1][0], groups[2][1]);
  await clearTable(page, groups);
  await button(page, 'Hand in').tap();
  await handIn('Ben');
  await expect(pupils(teacher)).toHaveText([/^Anna3 moves · \d:\d\d$/, /^Ben4 moves.* · restarted$/]);
});

test('each of three deck files that are opened at once is added', async ({ page }) => {
  const deck = (id) =>
    fileOf(`${id}.txt`, linkAround(JSON.stringify({ kind: 'deck', id, name: id, sides: ['a', id] })));
  await page.goto('#/get');
  await page.getByLabel('Open a file').setInputFiles(['one', 'two', 'three'].map(deck));
  for (const name of ['one', 'two', 'three'])
    await button(page.getByRole('dialog', { name }), 'Add deck').press('Enter');
  await expect(page.getByRole('heading', { name: 'three', level: 1 })).toBeVisible();
  expect(await stored(page, 'own-deck/')).toHaveLength(3);
});

test('a long link offers its file first, and a share that fails says so', async ({ page }) => {
  await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException('No', 'DataError'))));
  await openDeck(page);
  await button(page, 'Send deck').tap();
  await button(page, 'Send').tap();
  await expect(page.getByRole('alert')).toContainText('could not send the link');

  const long = Array.from({ length: 400 }, (_, row) => [(row * 7919).toString(36), (row ** 5).toString(36)]);
  await openDeck(page, long);
  await button(page, 'Send deck').tap();
  await expect(button(page, 'Send the file')).toHaveClass(/honey/);
  await expect(button(page, 'Send')).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Send the file').tap()]);
  expect(readFileSync(await download.path(), 'utf8').trim()).toBe(await textbox(page, 'Link').inputValue());
});

test('on a full disk the intake of photos stops at once, and says so', async ({ page, site }) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize: 1 });
  await page.goto('#/decks?at=photos');
  const buffer = Buffer.from(SAMPLE_2['photo/sonne'].image.split(',')[1], 'base64');
  await page
    .getByLabel('Add photos')
    .setInputFiles(['A', 'B', 'C'].map((name) => ({ name, mimeType: 'image/jpeg', buffer })));
  await expect(page.getByRole('alert')).toContainText(/The device is full.*Not added: 3 photos/);
  await expect(button(page, /^Adjust/)).toHaveCount(0);
});

test('a game that Restart has ended comes back from Recently removed', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=3&deal=SAMPLE');
  await turn(page, ...groups[0]);
  await button(page, 'Restart').tap();
  await button(page, 'Start over').tap();
  await expect(faceDown(page)).toHaveCount(6);
  await page.goto('#/bin');
  await expect(page.getByRole('listitem')).toContainText(/Pairs · Fox\s*Game in progress/);
  await button(page, 'Bring back').tap();
  await expect(page.getByRole('status')).toContainText('is back');
  await page.goto('#/pairs');
  await button(page, 'Resume').tap();
  await expect(cards(page)).toHaveCount(6);
  await expect(faceDown(page)).toHaveCount(4);
});

test('an import names what was removed here, and leaves it away if it is unticked', async ({ page }) => {
  await moveIn(page, SAMPLE_2);
  await page.goto('#/decks?edit=german');
  await button(page, 'der Hund – the dog').tap();
  await button(page, 'Remove').tap();
  await expect(page.getByTestId('entry')).toHaveCount(3);
  await page.goto('#/settings');
  await page.getByLabel('Import backup').setInputFiles('samples/v2/backup.json');
  await page.getByRole('checkbox', { name: /^der Hund – the dog/ }).uncheck();
  await expectAccessible(page);
  await button(page, 'Import').tap();
  await page.getByText(/^Done!/).waitFor();
  expect(await stored(page, 'entry/german/')).toHaveLength(3);
});

test('the deal of the day restarts as itself, and its tick is gone when the app is resumed the next morning', async ({
  page,
}) => {
  await stopTime(page, new Date('2026-06-15T20:00:00'));
  const today = groupsOf('pairs', 3, '20260615');
  await startGame(page, '#/pairs?pairs=3&deal=20260615');
  await turn(page, ...today[0]);
  await button(page, 'Restart').tap();
  await button(page, 'Start over').tap();
  await expect(faceDown(page)).toHaveCount(6);
  await clearTable(page, today);
  await expect(endDialog(page)).toContainText('Practice');
  await link(endDialog(page), 'Home').tap();
  const tick = page.getByRole('navigation', { name: 'Deal of the day' }).locator('.tick');
  await expect(tick).toHaveCount(1);
  await setHidden(page, true);
  await page.clock.setSystemTime(new Date('2026-06-16T07:00:00'));
  await setHidden(page, false);
  await expect(tick).toHaveCount(0);

  // A screen that stayed lit learns of another day at the first touch.
  await page.clock.setSystemTime(new Date('2026-06-15T21:00:00'));
  await page.getByRole('heading', { level: 1 }).tap();
  await expect(tick).toHaveCount(1);
});
