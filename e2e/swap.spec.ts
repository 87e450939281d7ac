import { createHash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/accessible.ts';
import { button, choose, link, stored, untilOfflineReady } from './support/app.ts';
import { fakeCamera, filmMovingCode } from './support/camera.ts';
import { importRecords } from './support/family.ts';
import { winPairs } from './support/memory.ts';
import { openDeck, qrCode, WORDS } from './support/sending.ts';
import { makeWordDeck, playRound } from './support/study.ts';
import { expect, test as base, watch } from './support/test.ts';

const test = base.extend({
  /** Starts one more browser, with a camera that shows the page's `film`. */
  async device({ playwright, launchOptions, site, faults }, use, testInfo) {
    const browsers = [];
    await use(async () => {
      const film = testInfo.outputPath(`${browsers.length}.mjpeg`);
      browsers.push(
        await playwright.chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...fakeCamera(film)] }),
      );
      const context = await browsers.at(-1).newContext();
      watch(context, site, faults);
      return Object.assign(await context.newPage(), { film });
    });
    for (const browser of browsers) await browser.close();
  },
});

const status = (page) => page.locator('.swap').getByRole('status');
const preview = (page) => page.getByRole('dialog', { name: 'Import these changes?' });

async function scan(reader, shower, frames) {
  await filmMovingCode(shower, reader.film, frames);
  await button(reader, 'Scan a code').tap();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  return download.path();
}

/** Without the device's own settings, and with one name for the ids that its one player has. */
async function recordsOn(page) {
  await page.goto('#/settings');
  const text = readFileSync(await downloaded(page, 'Export backup'), 'utf8');
  const [{ id, aliases }] = JSON.parse(text).players;
  const backup = JSON.parse(text.replace(new RegExp([id, ...aliases].join('|'), 'g'), 'player'));
  return {
    ...backup,
    settings: backup.settings.filter(({ id }) => !['recentPlayers', 'deck', 'recentDecks'].includes(id)),
  };
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('with the server stopped, two devices swap by camera and are level, and a second swap carries nothing', async ({
    device,
    site,
  }) => {
    const [phone, tablet] = [await device(), await device()];
    for (const one of [phone, tablet]) await one.goto('').then(() => untilOfflineReady(one));
    site.stop();
    async function playStudyAndEdit(one, deal) {
      await winPairs(one, deal);
      await makeWordDeck(one);
      await button(one, 'Study').tap();
      await playRound(one);
    }
    await Promise.all([playStudyAndEdit(phone, 'HOME'), playStudyAndEdit(tablet, 'AWAY')]);

    await phone.goto('#/settings');
    await link(phone, 'Swap with another device').tap();
    await expect(phone.getByText('The code flickers.')).toBeVisible();
    await button(phone, 'Show a code').tap();
    await expectAccessible(phone);
    await tablet.goto('#/get');
    await scan(tablet, phone, 30);
    await choose(preview(tablet), 'The same person');
    await expect(preview(tablet)).toContainText(/1 result.*answers in Study.*1 word deck/);
    await button(tablet, 'Import').tap();
    await scan(phone, tablet, 20);
    await button(phone, 'Import').tap();
    await expect(status(phone)).toContainText(/Added 1 result.*The swap is complete/);
    const records = await recordsOn(phone);
    expect(await recordsOn(tablet)).toEqual(records);
    expect([records.players, records.results, records.studyLogs, records.decks].map(({ length }) => length)).toEqual([
      1, 2, 2, 2,
    ]);

    for (const one of [phone, tablet]) await one.goto('#/swap');
    await button(tablet, 'Show a code').tap();
    await scan(phone, tablet, 24);
    await expect(preview(phone)).toContainText('There is nothing new');
    await button(phone, 'Import').tap();
    for (const one of [phone, tablet]) {
      const sent = JSON.parse(readFileSync(await downloaded(one, 'Send the file'), 'utf8'));
      expect(Object.keys(sent).filter((list) => sent[list].length)).toEqual(['format', 'players']);
    }
  });
});

test('photos go as a file, which Import backup passes on, and a removal is offered', async ({
  page,
  otherTablet: other,
}) => {
  const bytes = randomBytes(300_000);
  const id = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
  const stamps = { version: 3, changedAt: 1 };
  const old = { ...stamps, id: 'old', name: 'Old words' };
  await importRecords(page, {
    version: 3,
    decks: [old, { ...stamps, id: 'pets', name: 'Pets', filler: 'animals' }],
    entries: [{ ...stamps, deck: 'pets', id: 'rex', place: 0, first: { picture: `photo:${id}` } }],
    media: [{ id, data: `data:image/jpeg;base64,${bytes.toString('base64')}` }],
  });
  await importRecords(other, { version: 3, decks: [old] });
  await other.goto('#/decks?edit=old');
  await button(other, 'Delete deck').tap();
  await button(other, 'Delete').tap();
  await expect.poll(() => stored(other, 'own-deck/')).toEqual([]);

  await other.goto('#/swap');
  await button(other, 'Show a code').tap();
  await page.getByLabel('Import backup').setInputFiles(await downloaded(other, 'Send the file'));
  await expect(
    preview(page)
      .getByRole('group', { name: /^Removed on the other/ })
      .getByRole('checkbox', { name: /Old words/ }),
  ).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Import').tap();
  await expect(status(page)).toContainText('over half a minute');
  await expect(qrCode(page)).toHaveCount(0);

  await other.getByLabel('Open a file').setInputFiles(await downloaded(page, 'Send the file'));
  await button(other, 'Import').tap();
  await expect(status(other)).toContainText(/1 photo.*The swap is complete/);
  expect(await stored(other, 'media/')).toHaveLength(1);
  await page.goto('#/bin');
  await expect(page.getByText('Old words')).toBeVisible();
});

test('a deck of 500 pairs is read from 80 frames, blurred and turned, with three in ten lost', async ({
  page,
  device,
}) => {
  const words = WORDS.flatMap(([front, back], row) =>
    WORDS.map((_, place) => WORDS[(place * 7 + row * row) % 30]).map(([more, other]) => [
      `${front} und ${more}`,
      `${back} and ${other}`,
    ]),
  );
  await openDeck(
    page,
    words.filter((_, row) => row % 9 < 5),
  );
  await button(page, 'Send deck').tap();
  // These tests ask for less motion, so it waits.
  await button(page, 'Show a code').tap();
  await expect(page.getByRole('dialog')).toContainText('The code flickers.');
  const tablet = await device();
  await tablet.goto('#/get');
  await scan(tablet, page, 80);
  await expect(tablet.getByRole('progressbar')).toBeVisible();
  await button(tablet, 'Add deck').tap();
  await expect.poll(async () => (await stored(tablet, 'entry/')).length).toBe(500);
});

test('a small swap that came as a file is answered with a file', async ({ page, otherTablet: other }) => {
  for (const [one, id] of [
    [page, 'here'],
    [other, 'there'],
  ]) {
    await importRecords(one, { version: 3, decks: [{ version: 3, changedAt: 1, id, name: id }] });
    await one.goto('#/swap');
  }
  await button(page, 'Swap with files').tap();
  await other.getByLabel('Open a file').setInputFiles(await downloaded(page, 'Send the file'));
  await button(other, 'Import').tap();
  await expect(status(other)).toContainText(/^Added 1 word deck.*Send the file/);
  await expect(qrCode(other)).toHaveCount(0);
  await page.getByLabel('Open a file').setInputFiles(await downloaded(other, 'Send the file'));
  await button(page, 'Import').tap();
  await expect(status(page)).toContainText('The swap is complete');
  await link(page, 'Done').press('Enter');
  await expect(link(page, /^Pairs/)).toBeVisible();
});
