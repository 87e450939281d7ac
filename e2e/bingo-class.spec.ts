import decodeQR from 'qr/decode.js';
import { expectAccessible } from './support/accessible.ts';
import { button, choose, link, startGame, stopTime, stored } from './support/app.ts';
import { call } from './support/bingo.ts';
import { expect, test } from './support/test.ts';

const GAP = 800;

async function scan(picture) {
  const data = await picture.evaluate(async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(200, 200).getContext('2d');
    canvas.fillStyle = getComputedStyle(image).backgroundColor;
    canvas.fillRect(0, 0, 200, 200);
    canvas.drawImage(image, 0, 0, 200, 200);
    return canvas.getImageData(0, 0, 200, 200).data.join();
  });
  return decodeQR({ width: 200, height: 200, data: Uint8Array.from(data.split(','), Number) });
}

test('a teacher runs a lesson with a clicker, and continues it from Home', async ({ page, baseURL }) => {
  await stopTime(page);
  await page.addInitScript(() => (navigator.wakeLock.request = () => Promise.reject(new Error('Refused'))));
  await page.setViewportSize({ width: 1920, height: 1080 });
  await startGame(page, '#/bingo/caller?deal=DEAL');
  await page.clock.runFor(GAP);
  await expect(page.getByText('set Auto-Lock to Never')).toBeVisible();
  const dialog = page.getByRole('dialog');

  await button(page, 'Cards on phones').click();
  expect(await scan(dialog.getByRole('img', { name: 'QR code' }))).toBe(`${baseURL}#/bingo/card`);
  await page.keyboard.press('PageDown');
  await expect(call(page)).toHaveText('red up');
  await button(page, 'What is a baryon?').click();
  await expect(dialog).toContainText('Why does a baryon need one quark of each colour?');
  await page.keyboard.press('ArrowRight');

  // The lesson's button has the focus again, and Space must not press it.
  for (const key of ['Space', 'ArrowRight', 'PageDown', 'Space', 'ArrowRight', 'PageDown']) {
    await expect(call(page)).toBeVisible();
    await page.keyboard.press(key);
    await page.clock.runFor(GAP);
  }
  await expect(call(page)).toHaveText('blue down');

  await button(page, 'Check a baryon').click();
  await button(dialog, 'p Proton').click();
  await choose(dialog.getByRole('group').nth(0), 'red up');
  await choose(dialog.getByRole('group').nth(1), 'green up');
  await choose(dialog, 'blue down');
  for (const words of ['+⅔+⅔−⅓= +1', '938.27 MeV', 'Where does the rest come from?']) {
    await expect(dialog).toContainText(words);
  }
  await expect(dialog).not.toContainText('E = mc²');
  const { width, height } = await dialog.locator('.dialog-sheet').boundingBox();
  expect([width, height]).toEqual([expect.closeTo(1900, -2), expect.closeTo(1050, -2)]);
  await page.keyboard.press('Space');
  await expect(dialog).toContainText('E = mc²');
  await page.keyboard.press('Space');
  await expect(call(page)).toHaveText('blue down');

  await link(page, 'Home').click();
  await link(page, /Continue.*Caller only/).click();
  await expect(button(page, 'Resume')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(call(page)).toHaveText('blue down');
});

test('a pupil marks a card on a phone, and keeps it through a reload', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#/bingo/card');
  const quark = (row, colour) => button(page.getByRole('listitem').nth(row), new RegExp(`^${colour} `));
  const slots = () => page.getByTestId('slot').evaluateAll((all) => all.map((one) => one.ariaLabel));
  await quark(0, 'red').tap();
  await quark(1, 'red').tap();
  await expect(page.getByRole('alert')).toHaveText('You already have red');
  await quark(1, 'green').tap();
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(2);
  const [name, marks] = [await page.getByRole('heading', { level: 2 }).textContent(), await slots()];

  await expect.poll(async () => JSON.stringify(await stored(page, 'note'))).toContain(',red,green,');
  await page.reload();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(name);
  expect(await slots()).toEqual(marks);
  await quark(2, 'blue').tap();
  await expect(page.getByRole('status')).toHaveText('Baryon Bingo!');
  await expectAccessible(page);
  await quark(0, 'red').tap();
  await expect(page.getByRole('status')).toBeEmpty();

  await button(page, 'Another card').tap();
  await button(page, 'Keep playing').press('Enter');
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(2);
  await button(page, 'Another card').press('Enter');
  await button(page, 'Start over').press('Enter');
  await expect(page.getByRole('heading', { level: 2 })).not.toHaveText(name);
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
});
