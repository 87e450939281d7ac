import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { expectAccessible } from './support/accessible.ts';
import { button, stored, storedRecords } from './support/app.ts';
import { winPairs } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const BACKUP = readFileSync('samples/v1/backup.json', 'utf8');
const backup = JSON.parse(BACKUP);
const changed = (parts) => JSON.stringify({ ...backup, ...parts });

const input = (page) => page.getByLabel('Import backup');
const preview = (page) => page.getByRole('dialog');
const status = (page, text) => page.getByRole('status').filter({ hasText: text });

function choose(page, contents, name = 'backup.json') {
  return input(page).setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
}

async function confirm(page) {
  await button(preview(page), 'Import').tap();
  await expect(preview(page)).toBeHidden();
}

async function importFile(page, contents, name) {
  await choose(page, contents, name);
  await confirm(page);
  await expect(status(page, 'Done!')).toBeVisible();
}

async function download(page, name = 'Export backup') {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  expect(file.suggestedFilename()).toMatch(/^card-den-(backup-.*\.json|results-.*\.csv)$/);
  return readFileSync(await file.path(), 'utf8');
}

async function playPairs(page, deal) {
  await winPairs(page, deal);
  await page.goto('#/settings');
}

test('export, import into an empty profile and export again give the same file', async ({
  page,
  otherTablet: other,
}) => {
  await playPairs(page, 'TRIP');
  await importFile(page, BACKUP);
  await expect(page.getByText('No backup yet')).toBeVisible();
  const first = await download(page);
  expect(JSON.parse(first).results).toHaveLength(6);
  await expect(page.getByText(/^Last backup: /)).toBeVisible();

  await other.goto('#/settings');
  await choose(other, first);
  await expect(preview(other)).toContainText('6 results');
  await confirm(other);
  expect(await download(other)).toBe(first);
});

test('cancelling the preview, or importing again, changes nothing', async ({ page }) => {
  await page.goto('#/settings');
  await choose(page, BACKUP);
  await button(preview(page), 'Cancel').tap();
  expect(await stored(page)).toEqual([]);

  await importFile(page, BACKUP);
  const before = await storedRecords(page);
  await choose(page, BACKUP);
  await expect(preview(page)).toContainText('already here');
  await confirm(page);
  expect(await storedRecords(page)).toEqual(before);
});

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test('a backup saved again as a .txt file in UTF-16, with CRLF and its keys reversed, imports the same', async ({
  page,
  otherTablet: other,
}) => {
  const text = JSON.stringify(backup, reversed, 4).replaceAll('\n', '\r\n');
  await page.goto('#/settings');
  await importFile(page, Buffer.from(`\ufeff${text}`, 'utf16le'), 'backup.txt');
  await other.goto('#/settings');
  await importFile(other, BACKUP);
  expect(JSON.parse(await download(page))).toEqual(JSON.parse(await download(other)));
});

test('each wrong file gets a message that names the cause, and changes nothing', async ({ page }, { outputDir }) => {
  await playPairs(page, 'KEEP');
  await expect(input(page)).toBeAttached();
  const before = await storedRecords(page);
  for (const [cause, contents] of [
    ['is empty', ''],
    ['is cut off', BACKUP.slice(0, 5000)],
    ['not a Card Den backup', '{"version":1,"scores":[]}'],
    ['from a newer Card Den', changed({ version: 99 })],
    ['is damaged', changed({ version: undefined })],
    ['save it as UTF-8', Buffer.from(BACKUP, 'latin1')],
  ]) {
    await choose(page, contents);
    await expect(page.getByRole('alert')).toContainText(cause);
  }

  // A sparse file, which takes no room on the disk.
  const huge = `${outputDir}/huge.json`;
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(huge, BACKUP);
  truncateSync(huge, 400_000_001);
  await input(page).setInputFiles(huge);
  await expect(page.getByRole('alert')).toContainText('up to 400 MB');
  expect(await storedRecords(page)).toEqual(before);

  await importFile(page, BACKUP);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('records that cannot be taken are named, and the rest is imported', async ({ page }) => {
  const [first, second, ...others] = backup.results;
  const endless = { ...backup.saves[1], steps: '9:t:call '.repeat(1_000_000) };
  await page.goto('#/settings');
  await choose(page, changed({ results: [first, { ...second, scores: 'none' }, ...others], saves: [endless] }));
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([
    /^Record 1 in “saves” \(game9\).*up to 50,000 steps/,
    `Record 2 in “results” (${second.id})`,
  ]);
  await expectAccessible(page);
  await confirm(page);
  await expect(status(page, 'Added 4 players, 4 results')).toBeVisible();
});

test.describe('where the decimal mark is a comma', () => {
  test.use({ locale: 'de-DE' });

  test('the CSV with semicolons comes first', async ({ page }) => {
    await page.goto('#/settings');
    await expect(button(page, /CSV/)).toHaveText(['CSV mit Semikolons', 'CSV exportieren']);
  });
});

test('awkward names show as typed and survive both exports', async ({ page }) => {
  const names = ['李娜', '=1+1', '<img src=x onerror=alert(1)>', 'Zoë "Z", Jr.'];
  await page.goto('#/settings');
  await choose(page, BACKUP);
  for (const name of names) await expect(preview(page)).toContainText(name);
  await confirm(page);
  for (const name of names) await expect(page.getByText(name, { exact: true })).toBeVisible();
  expect(JSON.parse(await download(page)).players.map(({ name }) => name)).toEqual(names);
  const csv = await download(page, 'Export CSV');
  for (const cell of ['"李娜"', `"'=1+1"`, `"${names[2]}"`, '"Zoë ""Z"", Jr."']) expect(csv).toContain(`,${cell},`);
  expect(csv).toBe(readFileSync('samples/v1/results.csv', 'utf8'));
  expect(await download(page, 'CSV with semicolons')).toContain(';"alone";"yes";5;7,427;3;');
});

test('the preview says what is replaced, and can be used on a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#/settings');
  await importFile(page, BACKUP);
  const later = (record, change) => ({ ...record, ...change, changedAt: record.changedAt + 1 });
  await choose(
    page,
    changed({
      players: [later(backup.players[1], { name: 'Sam' }), { ...backup.players[2], id: 'namesake' }],
      saves: [later(backup.saves[0], { id: 'another' })],
      settings: [later(backup.settings.at(-1), { value: 'dark' })],
    }),
  );
  await expect(preview(page).getByRole('listitem')).toHaveText([
    '1 player: <img src=x onerror=alert(1)>',
    '=1+1 is now called Sam',
    'Bear in Mind in progress for Zoë "Z", Jr. · Another game takes its place, and it goes to Recently removed.',
  ]);
  await preview(page).getByRole('radio', { name: 'Two people' }).check();
  await preview(page)
    .getByRole('checkbox', { name: /own settings.*light or dark/ })
    .check();
  await button(preview(page), 'Import').evaluate((one) => one.scrollIntoView({ block: 'center' }));
  await expect(button(preview(page), 'Import')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await confirm(page);
  await expect(page.getByText('Sam', { exact: true })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test.describe('two tablets with a player of the same name', () => {
  let fromOther;

  test.beforeEach(async ({ page, otherTablet: other }) => {
    await playPairs(other, 'AWAY');
    fromOther = await download(other);
    await playPairs(page, 'HOME');
    await choose(page, fromOther);
  });

  test('are joined once, and in both directions', async ({ page, otherTablet: other }) => {
    await preview(page).getByRole('radio', { name: 'The same person' }).check();
    await expect(preview(page)).toContainText(/On this device\s*1 result.*In the backup\s*1 result.*cannot be undone/);
    await confirm(page);
    await choose(page, fromOther);
    await expect(preview(page)).toContainText('already here');
    await confirm(page);

    await choose(other, await download(page));
    await expect(preview(other)).toContainText('1 result');
    await expect(preview(other).getByRole('radio')).toHaveCount(0);
    await confirm(other);
    for (const tablet of [page, other]) {
      const [player, ...more] = await stored(tablet, 'player/');
      expect(more).toEqual([]);
      expect((await stored(tablet, 'result/')).map(({ players }) => players)).toEqual([[player.id], [player.id]]);
      await tablet.goto('#/leaderboard');
      await expect(tablet.getByTestId('result')).toHaveCount(2);
    }
  });

  test('are asked about with no default, and stay apart if they are two people', async ({ page }) => {
    await expect(preview(page).getByRole('radio', { checked: false })).toHaveCount(2);
    await button(preview(page), 'Import').press('Enter');
    await expect(preview(page).getByRole('alert')).toHaveText(/whether they are the same person/);
    await expect(preview(page).getByRole('radio').first()).toBeFocused();
    expect(await stored(page, 'player/')).toHaveLength(1);
    await preview(page).getByRole('radio', { name: 'Two people' }).check();
    await expect(preview(page)).toContainText('1 player');
    await confirm(page);
    expect(await stored(page, 'player/')).toHaveLength(2);
  });
});

test('on a full disk an import is refused whole, and a game can still be backed up', async ({ page, site }) => {
  const cdp = await page.context().newCDPSession(page);
  await page.goto('#/settings');
  await expect(input(page)).toBeAttached();
  await cdp.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize: 1 });
  const many = Array.from({ length: 500 }, (_, index) => ({ ...backup.results[0], id: `copy${index}-0` }));
  await choose(page, changed({ results: many }));
  await confirm(page);
  await expect(page.getByRole('alert')).toContainText('too full for the backup');
  expect(await stored(page)).toEqual([]);

  await playPairs(page, 'FULL');
  await expect(input(page)).toBeAttached();
  expect(JSON.parse(await download(page)).results).toHaveLength(1);
  expect(await stored(page, 'result/')).toEqual([]);
});

test('with storage out of reach, a backup says that it holds only what is in memory', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await playPairs(page, 'LOST');
  await expect(input(page)).toBeAttached();
  expect(JSON.parse(await download(page)).results).toHaveLength(1);
  await expect(page.getByRole('alert').filter({ hasText: 'only what is in memory' })).toBeVisible();
  await expect(page.getByText('No backup yet')).toBeVisible();
});

test.describe('on an iPad', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15' });

  test('the share sheet may need a second tap, and a cancelled one is no backup', async ({ page }) => {
    await page.addInitScript(() => {
      const failures = ['AbortError', 'NotAllowedError'];
      window.offered = [];
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        window.offered.push(files[0]);
        if (failures.length) throw new DOMException('Not shared', failures.shift());
      };
    });
    await page.goto('#/settings');
    await button(page, 'Export backup').press('Enter');
    await page.waitForFunction(() => window.offered.length === 1);
    await button(page, 'Export backup').press('Enter');
    await expect(status(page, 'Tap the button again')).toBeVisible();
    await expect(page.getByText('No backup yet')).toBeVisible();
    await button(page, 'Export backup').press('Enter');
    await expect(page.getByText(/^Last backup: /)).toBeVisible();
    expect(await page.evaluate(() => window.offered[2] === window.offered[1])).toBe(true);
  });
});
