import { expectAccessible } from './support/accessible.ts';
import { button, reload, resize, startGame, stored } from './support/app.ts';
import { clearTable, groupsOf } from './support/memory.ts';
import { expect, test } from './support/test.ts';

/** Three times as tall as wide: red in its top tenth, blue in its lowest, and green between. */
async function portrait(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 1200 });
    const pen = canvas.getContext('2d');
    for (const [colour, top] of Object.entries({ '#f00': 0, '#0f0': 120, '#00f': 1080 })) {
      pen.fillStyle = colour;
      pen.fillRect(0, top, 400, 1200);
    }
    return canvas.toDataURL('image/png');
  });
  return { name: 'Granny.png', mimeType: 'image/png', buffer: Buffer.from(url.split(',')[1], 'base64') };
}

/** The pure colours that a picture holds. */
function coloursIn(page, src) {
  return page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const pen = document.createElement('canvas').getContext('2d');
    pen.drawImage(image, 0, 0, 100, 100);
    const found = new Set();
    const { data } = pen.getImageData(0, 0, 100, 100);
    for (let at = 0; at < data.length; at += 4) {
      const pixel = [...data.slice(at, at + 3)];
      if (pixel.filter((value) => value < 40).length === 2)
        found.add(['red', 'green', 'blue'][pixel.findIndex((value) => value > 215)]);
    }
    return ['red', 'green', 'blue'].filter((colour) => found.has(colour));
  }, src);
}

const storedColours = async (page) =>
  coloursIn(page, await page.getByRole('img', { name: 'Granny' }).getAttribute('src'));

async function adjust(page, change) {
  const photo = page.getByRole('img', { name: 'Granny' });
  const before = await photo.getAttribute('src');
  await button(page, 'Adjust Granny').tap();
  await expect(button(page, 'Zoom in')).toBeEnabled();
  await change(page.getByRole('application'));
  await button(page, 'Save').last().tap();
  await expect(page.getByRole('application')).toBeHidden();
  await expect(photo).not.toHaveAttribute('src', before);
}

test('a tall photo keeps its head on its card, and can be moved and zoomed later', async ({ page }) => {
  await page.goto('#/decks?at=photos');
  await page.getByLabel('Add photos').setInputFiles(await portrait(page));
  await expect(button(page, 'Adjust Granny')).toBeVisible();
  await startGame(page, '#/pairs?pairs=3&deal=HEAD');
  const groups = groupsOf('pairs', 3, 'HEAD');
  const [{ entries }] = await stored(page, 'save/');
  const [number] = groups[entries.findIndex(({ sides }) => sides[0].picture.startsWith('photo:'))];
  await button(page, `Card ${number}, face down`).tap();
  const shot = await button(page, `Card ${number}, Granny`).screenshot({ animations: 'disabled' });
  expect(await coloursIn(page, `data:image/png;base64,${shot.toString('base64')}`)).toEqual(['red', 'green']);

  await page.goto('#/decks?at=photos');
  await reload(page);
  await adjust(page, async (window) => {
    await expectAccessible(page);
    const { x, y, width, height } = await window.boundingBox();
    const cdp = await page.context().newCDPSession(page);
    const touch = (type, ...shares) =>
      cdp.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: shares.map((share, id) => ({ id, x: x + width / 2, y: y + share * height })),
      });
    await touch('touchStart', 0.8);
    await touch('touchMove', 0.3);
    await touch('touchEnd');
    await touch('touchStart', 0.4, 0.6);
    await touch('touchMove', 0.3, 0.7);
    await touch('touchEnd');
  });
  expect(await storedColours(page)).toEqual(['green']);
  // The kept copy is 342 wide. It was dragged up by half of that, and zoomed to twice its size.
  const [{ first, originals }] = await stored(page, 'entry/');
  const [, top, side] = originals[first.picture.replace('photo:', '')].frame;
  expect(side).toBeCloseTo(171, -1);
  expect(top).toBeGreaterThan(171);

  await adjust(page, async (window) => {
    for (const key of ['-', '-', '-', '-', '-', ...Array(40).fill('ArrowUp')]) await page.keyboard.press(key);
    await expect(window).toBeFocused();
  });
  expect(await storedColours(page)).toEqual(['green', 'blue']);
  await adjust(page, async () => {
    await button(page, 'Whole photo').tap();
    // A smaller window shows the same part.
    await resize(page, { width: 640, height: 360 });
  });
  expect(await storedColours(page)).toEqual(['red', 'green', 'blue']);
});

test('the editor adds, refuses and removes pairs, with a photo or a picture on a side', async ({ page }) => {
  await page.goto('#/decks?new=words');
  await button(page, 'Save deck').tap();
  const side = (name) => page.getByRole('group', { name, exact: true });
  async function addPair(first, second) {
    await button(page, 'Add a pair').tap();
    await first(side('First side'));
    await side('Second side').getByRole('textbox').fill(second);
    await page.keyboard.press('Enter');
  }
  const photo = async (within) => {
    await within.getByLabel('Photo').setInputFiles(await portrait(page));
    await expect(within.getByRole('textbox')).toHaveValue('Granny');
  };
  await addPair(photo, '');
  await expect(page.getByRole('alert')).toHaveText('Only one side is filled in.');
  await expectAccessible(page);
  await page.keyboard.type('la abuela\n');
  await addPair(photo, 'la yaya');
  await addPair(async (within) => {
    await button(within, 'Picture').tap();
    await within.getByRole('radio', { name: 'owl' }).check();
  }, 'el búho');
  await expect(page.getByTestId('entry')).toHaveCount(3);
  // One square, and the picture that it was cut from.
  expect(await stored(page, 'media/')).toHaveLength(2);

  await button(page, 'Granny – la yaya').tap();
  await button(page, 'Remove').tap();
  await expect(button(page, 'Add a pair')).toBeFocused();
  const [{ id }] = await stored(page, 'own-deck/');
  await startGame(page, `#/pairs?with=${id}&pairs=2&deal=OWN`);
  await clearTable(page, groupsOf('pairs', 2, 'OWN'));
  for (const name of ['Granny', 'la abuela', 'owl', 'el búho']) {
    await expect(page.locator(`button[aria-label$=", ${name}, matched"]`)).toBeAttached();
  }
});
