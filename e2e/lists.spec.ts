import { readFileSync } from 'node:fs';
import { packageOf, zipOf, zstdOf } from '../src/decks/lists/files/testing.ts';
import { expectAccessible } from './support/accessible.ts';
import { button, link, reload, stored, untilOfflineReady } from './support/app.ts';
import { textbox } from './support/sending.ts';
import { expect, test } from './support/test.ts';

const NEW = '#/decks?new=words';
const WORKBOOK = 'src/decks/lists/files/samples/words.xlsx';
const FLAG = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><path d="M0 0h60v20H0z"/></svg>',
);

const select = (page, name) => page.getByRole('combobox', { name, exact: true });
const sides = (page) => page.getByTestId('entry').getByTestId('side');
const fileOf = (name, bytes) => ({ name, mimeType: '', buffer: Buffer.from(bytes) });
const pick = (page, name, bytes) => page.getByLabel('Word list file').setInputFiles(fileOf(name, bytes));
const listOf = (count, row) => Array.from({ length: count }, (_, place) => row(place)).join('\n');

async function save(page) {
  await button(page, 'Save deck').press('Enter');
  await expect(link(page, 'Edit deck')).toBeVisible();
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a package brings its pictures and sounds, and a newer copy updates the deck', async ({ page, site }) => {
    await page.goto('');
    await untilOfflineReady(page);
    site.stop();
    await page.goto(NEW);
    const media = { 'flag.svg': FLAG, 'sol.mp3': Buffer.from('sound'), 'bad.png': Buffer.from('no picture') };
    const notes = [
      { fields: ['el sol[sound:sol.mp3]', 'son<img src="https://example.org/a.png" onerror="alert(1)">'] },
      { fields: ['<img src="flag.svg">', 'flag'] },
      { fields: ['[sound:sol.mp3]', 'heard'] },
    ];
    await pick(page, 'a.apkg', await packageOf([...notes, { fields: ['<img src="bad.png">', 'broken'] }], { media }));
    await expect(sides(page).getByRole('img', { name: 'Picture' })).toHaveJSProperty('naturalWidth', 512);
    await expect(page.getByText('review history is not brought')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Swap sides').tap();
    await button(page, 'Save deck').tap();
    await expect(page.getByRole('alert')).toContainText('damaged, so nothing was saved');
    await expect(page.getByTestId('left-out')).toHaveText(/bad.png · broken/);
    expect(await stored(page, 'media/')).toEqual([]);
    await save(page);
    await expect(sides(page).getByRole('img', { name: 'Sound' })).toHaveCount(2);
    expect((await stored(page, 'media/')).map(({ type }) => type).sort()).toEqual(['audio/mpeg', 'image/jpeg']);
    const before = await stored(page, 'entry/');

    await page.goto(NEW);
    const newer = [{ fields: ['el sol', 'sun'] }, ...notes.slice(1), { fields: ['el mar', 'sea'] }];
    await pick(page, 'b.apkg', await packageOf(newer, { media, format: 'anki21' }));
    await expect(page.getByRole('checkbox', { name: /^Update “Words”/ })).toBeChecked();
    await save(page);
    await expect(sides(page)).toHaveText(['sun', 'el sol', 'flag', '', 'heard', '', 'sea', 'el mar']);
    const ids = (await stored(page, 'entry/')).map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(before.map(({ id }) => id)));
  });
});

test('a workbook that is dropped on the decks is read, a sheet at a time', async ({ page }) => {
  await page.goto('#/decks');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'words.xlsx'));
      return transfer;
    },
    [...readFileSync(WORKBOOK)],
  );
  await button(page, 'New word deck').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByTestId('entry').first()).toHaveText('el ríoriverEl río es largo.');
  await select(page, 'Sheet').selectOption('Figures');
  await expect(sides(page).nth(1)).toHaveText('20 July 1969');
});

test('each picker passes on a file that belongs elsewhere', async ({ page }) => {
  await page.goto('#/get');
  await page.getByLabel('Open a file').setInputFiles('samples/v2/backup.json');
  await button(page.getByRole('dialog'), 'Cancel').tap();
  await page.getByLabel('Import backup').setInputFiles(WORKBOOK);
  await expect(sides(page).first()).toHaveText('el río');
  await page.getByLabel('Word list file').setInputFiles('samples/v2/deck-file.txt');
  await expect(button(page, 'Add deck')).toBeVisible();
});

test('a file that cannot be read is refused with the cause, and the typed list stays', async ({ page }) => {
  await page.goto(NEW);
  await textbox(page, 'Word list').fill('sol = sun');
  const latin = (text) => Buffer.from(text, 'latin1');
  for (const [name, bytes, message] of [
    ['cut.xlsx', readFileSync(WORKBOOK).subarray(0, 3000), /“cut.xlsx” is damaged/],
    ['secret.xlsx', latin('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), /password/],
    ['huge.apkg', zipOf({ 'collection.anki21b': zstdOf([], 8000) }), /too large once it is unpacked/],
    ['ansi.csv', latin('el ni\xf1o;boy'), /Pick the spreadsheet itself/],
    ['old.xls', latin('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), /Open “old.xls”, then copy its two columns/],
    ['empty.txt', '', /is empty/],
    ['huge.txt', 'x'.repeat(5_000_001), /the limit is 5 MB/],
  ]) {
    await pick(page, name, bytes);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(sides(page)).toHaveText(['sol', 'sun']);
  }
  await pick(page, 'unicode.txt', Buffer.from('\ufeff李娜\tكلب', 'utf16le'));
  await expect(sides(page)).toHaveText(['李娜', 'كلب']);
  await pick(
    page,
    'long.txt',
    listOf(10_001, (row) => `w${row}\tx`),
  );
  await expect(page.getByRole('alert')).toContainText('up to 10,000 pairs');
});

test('Stop ends the reading of a file', async ({ page }) => {
  await page.context().route('**/*.wasm', () => {});
  await page.goto(NEW);
  await textbox(page, 'Word list').fill('sol = sun');
  await pick(page, 'slow.apkg', await packageOf([{ fields: ['mar', 'sea'] }]));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').tap();
  await expect(textbox(page, 'Word list')).toHaveValue('sol = sun');
  await save(page);
  await expect(sides(page)).toHaveText(['sol', 'sun']);
});

test('a typed list outlasts Back and a reload, is asked about if it reads two ways, and is saved once', async ({
  page,
}) => {
  await page.goto('#/decks');
  await button(page, 'New word deck').tap();
  await textbox(page, 'Deck name').fill('Sums');
  await textbox(page, 'Word list').fill('10 - 3,7\n9 - 4,5');
  await page.goBack();
  await button(page, 'New word deck').tap();
  await button(page, 'Save deck').tap();
  await expect(page.getByRole('alert')).toContainText('more than one way');
  await expectAccessible(page);
  await button(page, /^Comma/).tap();
  await reload(page);
  await expect(sides(page)).toHaveText(['10 - 3', '7', '9 - 4', '5']);
  await button(page, 'Save deck').evaluate((save) => (save.click(), save.click()));
  await expect(page.getByRole('heading', { name: 'Sums', level: 1 })).toBeVisible();
  expect(await stored(page, 'entry/')).toHaveLength(2);
  await page.goto(NEW);
  await expect(textbox(page, 'Word list')).toHaveValue('');
});

test('a long deck has pages and a search, and its notes are edited and exported', async ({ page }) => {
  await page.goto(NEW);
  await pick(
    page,
    'long.txt',
    listOf(700, (row) => `Wörtchen ${row}\t${row ? `word ${row}` : 'x'.repeat(400)}`),
  );
  await save(page);
  await expect(page.getByText('1 pair has a side of over 80 characters')).toBeVisible();
  await expect(page.getByTestId('entry')).toHaveCount(60);
  await button(page, 'Previous page').tap();
  await expect(sides(page).last()).toHaveText('word 699');

  await link(page, 'Edit deck').tap();
  await expect(button(page, 'Add a pair')).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search' }).fill('wortchen 512');
  await button(page, 'Wörtchen 512 – word 512').tap();
  await textbox(page, 'Note').fill('<b>n.</b>');
  await button(page, 'Save').tap();
  await expect(page.getByTestId('entry')).toHaveText('Wörtchen 512word 512<b>n.</b>');
  await expectAccessible(page);

  await link(page, 'Done').tap();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export list').tap()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('\nWörtchen 512\tword 512\t<b>n.</b>\n');
});
