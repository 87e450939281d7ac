import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { DECKS } from '../src/pictures/decks.ts';
import { expectAccessible } from './support/accessible.ts';
import {
  button,
  chooseStored,
  endDialog,
  link,
  reload,
  startGame,
  stored,
  storedRecords,
  untilOfflineReady,
} from './support/app.ts';
import { card, clearTable, groupsOf, labels, turn } from './support/memory.ts';
import { DIST } from './support/site.ts';
import { expect, test } from './support/test.ts';

const photos = (page) => page.getByRole('listitem').getByRole('img');
const file = (name, buffer) => ({ name, mimeType: name.endsWith('.png') ? 'image/png' : 'image/jpeg', buffer });
const pick = (page, files) => page.getByLabel('Add photos').setInputFiles(files);

/** A picture of upright stripes of equal width. */
async function paint(page, name, stripes, { width = 400, height = 300, quality = 0.9 } = {}) {
  const url = await page.evaluate(
    ({ type, stripes, width, height, quality }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pen = canvas.getContext('2d');
      stripes.forEach((colour, index) => {
        pen.fillStyle = colour;
        pen.fillRect((index * width) / stripes.length, 0, width / stripes.length, height);
      });
      return canvas.toDataURL(type, quality);
    },
    { type: file(name).mimeType, stripes, width, height, quality },
  );
  return file(name, Buffer.from(url.split(',')[1], 'base64'));
}

/** With the EXIF note "turn a quarter clockwise", as from a phone that was held upright. */
function sideways({ name, buffer }) {
  const exif = Buffer.from(
    'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000',
    'hex',
  );
  return file(name, Buffer.concat([buffer.subarray(0, 2), exif, buffer.subarray(2)]));
}

/** Black, at one bit a pixel: a small file for any number of pixels. */
function blackPng(name, side, pixels = deflateSync(Buffer.alloc((side / 8 + 1) * side))) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  const header = Buffer.concat([number(side), number(side), Buffer.from([1, 0, 0, 0, 0])]);
  const chunks = [chunk('IHDR', header), chunk('IDAT', pixels), chunk('IEND', Buffer.alloc(0))];
  return file(name, Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]));
}

/** The colours near the corners of a photo, in reading order, each as `#rgb` with channels off or on. */
function corners(photo) {
  return photo.evaluate(async (image) => {
    await image.decode();
    const pen = document.createElement('canvas').getContext('2d');
    pen.drawImage(image, 0, 0, 100, 100);
    const at = (x, y) => [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)].map((value) => (value > 127 ? 'f' : '0'));
    return [at(9, 9), at(90, 9), at(9, 90), at(90, 90)].map((channels) => `#${channels.join('')}`);
  });
}

async function makeDeck(page, colours = { Granny: 'red', Rex: 'blue' }) {
  const files = await Promise.all(
    Object.entries(colours).map(([name, colour]) => paint(page, `${name}.jpg`, [colour])),
  );
  await pick(page, files);
  await expect(photos(page)).toHaveCount(files.length);
  await expect(page.getByRole('progressbar')).toBeHidden();
}

/** From now on, a picked file is opened only when the returned function lets it through. */
async function gateFiles(page) {
  await page.evaluate(() => {
    const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
    window.gated = [];
    const [picked, { createObjectURL }] = [new Set(), URL];
    URL.createObjectURL = (blob) => {
      const url = createObjectURL(blob);
      if (blob instanceof File) picked.add(url);
      return url;
    };
    Object.defineProperty(HTMLImageElement.prototype, 'src', {
      set(url) {
        if (picked.has(url)) window.gated.push(() => set.call(this, url));
        else set.call(this, url);
      },
    });
  });
  return async () => {
    await page.waitForFunction(() => window.gated.length);
    await page.evaluate(() => window.gated.shift()());
  };
}

const faceNames = async (page) => [...new Set((await labels(page)).map((label) => label.split(', ')[1]))].sort();

test.beforeEach(({ page }) => page.goto('#/decks?at=photos'));

test('photos are turned upright, cropped to their middle, backed with the card’s colour and shrunk', async ({
  page,
}) => {
  await pick(page, [
    sideways(await paint(page, 'Sideways.jpg', ['#f00', '#00f'])),
    await paint(page, 'Clear.png', ['transparent', '#0f0']),
    await paint(page, 'Wide.jpg', ['#000', '#ff0', '#0ff', '#000'], { width: 1200 }),
    await paint(page, 'IMG_4800.jpg', ['#f0f', '#0f0'], { width: 8000, height: 6000 }),
  ]);
  await expect(photos(page)).toHaveCount(4);
  const named = (name) => page.getByRole('img', { name, exact: true });
  expect(await corners(named('Sideways'))).toEqual(['#f00', '#f00', '#00f', '#00f']);
  expect(await corners(named('Clear'))).toEqual(['#fff', '#0f0', '#fff', '#0f0']);
  expect(await corners(named('Wide'))).toEqual(['#ff0', '#0ff', '#ff0', '#0ff']);
  expect(await corners(named('Photo 4'))).toEqual(['#f0f', '#0f0', '#f0f', '#0f0']);
  for (const photo of await photos(page).all()) {
    await expect(photo).toHaveJSProperty('naturalWidth', 512);
    await expect(photo).toHaveJSProperty('naturalHeight', 512);
    await expect(photo).toHaveAttribute('src', /^blob:/);
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the same photo is caught, also renamed, saved smaller or picked another day', async ({ page }) => {
  await page.addInitScript(() => delete Crypto.prototype.subtle);
  await page.reload();
  const beach = await paint(page, 'Beach.jpg', ['gold', 'teal'], { width: 1600, height: 1200 });
  await pick(page, [beach, file('Copy.jpg', beach.buffer), await paint(page, 'Beach.jpg', ['gold', 'seagreen'])]);
  await expect(page.getByRole('img', { name: 'Beach 2' })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('“Copy.jpg” is already in this deck, as “Beach”.');

  await reload(page);
  await pick(page, [beach, await paint(page, 'Sent.jpg', ['gold', 'teal'], { width: 800, height: 600, quality: 0.8 })]);
  await expect(page.getByRole('alert')).toContainText(/“Beach.jpg” is already.*“Sent.jpg” is already/);
  expect(await stored(page, 'entry/')).toHaveLength(2);
});

test('files that are no pictures, or too large, are named while the rest go in', async ({ page }, { outputDir }) => {
  const files = [
    file('notes.jpg', Buffer.from('Milk, eggs, honey')),
    await paint(page, 'First.jpg', ['red']),
    file('empty.png', Buffer.alloc(0)),
    blackPng('damaged.png', 80, Buffer.from('not pixels')),
    blackPng('vast.png', 11_200),
    await paint(page, 'heavy.jpg', ['green']),
    await paint(page, 'Last.jpg', ['blue']),
  ];
  mkdirSync(outputDir, { recursive: true });
  for (const { name, buffer } of files) writeFileSync(`${outputDir}/${name}`, buffer);
  // A sparse file, which takes no room on the disk.
  truncateSync(`${outputDir}/heavy.jpg`, 100_000_001);
  await pick(
    page,
    files.map(({ name }) => `${outputDir}/${name}`),
  );
  await expect(page.getByRole('img', { name: 'Last' })).toBeVisible();
  await expect(photos(page)).toHaveCount(2);
  await expect(page.getByRole('alert').getByRole('paragraph')).toHaveText([
    /“notes.jpg” is no picture/,
    /“empty.png” is no picture/,
    /“damaged.png” is no picture/,
    /“vast.png” is too large: over 100 MB or 120 megapixels/,
    /“heavy.jpg” is too large/,
  ]);
});

test('progress shows, later picks join the queue, and Stop keeps what is in', async ({ page }) => {
  const files = await Promise.all(['red', 'green', 'blue', 'gold'].map((one) => paint(page, `${one}.jpg`, [one])));
  const letThrough = await gateFiles(page);
  await pick(page, files.slice(0, 2));
  await expect(page.getByRole('progressbar', { name: 'Photo 1 of 2' })).toBeVisible();
  await pick(page, files.slice(2, 3));
  await letThrough();
  await expect(page.getByRole('progressbar', { name: 'Photo 2 of 3' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Stop').tap();
  await letThrough();
  await pick(page, files.slice(3));
  await letThrough();
  await expect(page.getByRole('img', { name: 'gold' })).toBeVisible();
  expect((await stored(page, 'entry/')).map(({ first }) => first.name).sort()).toEqual(['gold', 'red']);
});

test.describe('with the app on the device', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an update waits while photos go in, even with Home open in another window', async ({ page, site }) => {
    await untilOfflineReady(page);
    const letThrough = await gateFiles(page);
    await pick(page, [await paint(page, 'Granny.jpg', ['red'])]);
    const worker = `${readFileSync(`${DIST}/sw.js`, 'utf8')}\n// A newer release`;
    site.intercept = ({ url }, response) =>
      url === '/sw.js' && !!response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(worker);
    const isWaiting = () => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(isWaiting).toBe(true);
    const other = await page.context().newPage();
    await other.goto('#/');
    await expect(other.getByRole('heading', { name: 'Card Den' })).toBeVisible();
    await letThrough();
    await expect(photos(page)).toHaveCount(1);
    expect(await isWaiting()).toBe(true);
  });
});

test('a deck and its photos can be named, and photos removed', async ({ page }) => {
  await makeDeck(page);
  await page.getByLabel('Name of the deck').fill('Family');
  await page.getByLabel('Name of photo 1').fill('');
  await expect(page.getByRole('alert')).toContainText('at least one character');
  await page.getByLabel('Name of photo 2').fill('Our dog');
  await expect(page.getByLabel('Name of photo 1')).toHaveValue('Granny');
  await button(page, 'Remove Granny').tap();
  await expect(photos(page)).toHaveCount(1);
  await expect(page.getByLabel('Name of photo 1')).toHaveValue('Our dog');
  expect(await stored(page, 'bin/')).toMatchObject([{ label: { kind: 'photo', name: 'Granny' } }]);

  await page.goto('#/decks');
  await button(page, 'New photo deck').tap();
  await expect(page.getByLabel('Add photos')).toBeAttached();
  await expect(photos(page)).toHaveCount(0);
  expect(await stored(page, 'own-deck/')).toHaveLength(1);
  await page.goto('#/pairs');
  await reload(page);
  const option = page.locator('label', { hasText: 'Family' });
  await expect(option.getByRole('radio')).toBeChecked();
  await expect(option.locator('img')).toHaveAttribute('src', /^blob:/);
});

for (const [game, query, size] of [
  ['pairs', 'pairs=6', 6],
  ['bear', 'deck=small', 'small'],
]) {
  test(`photos are cards in ${game}, filled up from the chosen deck`, async ({ page }) => {
    await makeDeck(page);
    await chooseStored(page, 'Food');
    await startGame(page, `#/${game}?${query}&deal=OWN`);
    await clearTable(page, groupsOf(game, size, 'OWN'));
    const names = await faceNames(page);
    expect(names).toHaveLength(6);
    expect(names).toEqual(expect.arrayContaining(['Granny', 'Rex']));
    const [{ entries }] = await stored(page, 'result/');
    expect(entries.filter(({ id }) => DECKS.food.includes(id))).toHaveLength(4);
  });
}

test('two photos of one name are still told apart by ear', async ({ page }) => {
  await makeDeck(page, { Granny: 'red', Rex: 'blue', Tom: 'gold' });
  await page.getByLabel('Name of photo 2').fill('Granny');
  await startGame(page, '#/pairs?pairs=3&deal=SAME');
  await clearTable(page, groupsOf('pairs', 3, 'SAME'));
  expect(await faceNames(page)).toEqual(['Granny', 'Granny 2', 'Tom']);
});

test('a deck travels in the backup', async ({ page, otherTablet: other }) => {
  await makeDeck(page);
  await page.goto('#/settings');
  const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Export backup').tap()]);
  await other.goto('#/settings');
  await other.getByLabel('Import backup').setInputFiles(await backup.path());
  await button(other.getByRole('dialog'), 'Import').tap();
  await expect(other.getByRole('dialog')).toBeHidden();
  await link(other, 'Own photos').tap();
  await expect(photos(other)).toHaveCount(2);
  for (const prefix of ['own-deck/', 'entry/', 'media/'])
    expect(await storedRecords(other, prefix)).toEqual(await storedRecords(page, prefix));
});

test('deleting a deck asks first, and breaks neither a saved game nor a replay', async ({ page }) => {
  await makeDeck(page, { Granny: 'red', Rex: 'blue', Tom: 'gold' });
  await startGame(page, '#/bear?deck=small&deal=PAST');
  await clearTable(page, groupsOf('bear', 'small', 'PAST'));
  const review = await link(endDialog(page), 'Review').getAttribute('href');
  await startGame(page, '#/pairs?pairs=3&deal=SAVED');
  const [found, ...left] = groupsOf('pairs', 3, 'SAVED');
  await turn(page, ...found);
  await expect(card(page, found[0]).locator('img')).toHaveAttribute('src', /^blob:/);

  await page.goto('#/decks?at=photos');
  await button(page, 'Delete deck').tap();
  await button(page, 'Keep it').tap();
  expect(await stored(page, 'entry/')).toHaveLength(3);
  await button(page, 'Delete deck').tap();
  await button(page, 'Delete').tap();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await page.goto('#/bin');
  await button(page, 'Delete for good').tap();
  await button(page.getByRole('dialog'), 'Delete for good').press('Enter');
  await expect(page.getByRole('status')).toHaveText('Nothing is waiting here.');
  expect([...(await stored(page, 'media/')), ...(await stored(page, 'own-deck/'))]).toEqual([]);

  await page.goto('#/pairs');
  await expect(card(page, found[0])).toHaveAccessibleName(/matched$/);
  await clearTable(page, left);
  expect(await faceNames(page)).toEqual(['bear', 'elephant', 'fox']);
  await page.goto(review);
  await expect(page.getByRole('img', { name: /^Card \d+/ })).toHaveCount(16);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the screen and its dialog are accessible, and fit a narrow phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await expect(page.getByLabel('Add photos')).toBeAttached();
  await expectAccessible(page);
  await makeDeck(page);
  await pick(page, [file(`${'long'.repeat(30)}.jpg`, Buffer.from('text'))]);
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByLabel('Name of the deck').fill('W'.repeat(24));
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await button(page, 'Delete deck').tap();
  await expectAccessible(page);
});
