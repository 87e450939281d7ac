import { readFileSync } from 'node:fs';
import { encodeQR } from 'qr';
import { inflateSync } from 'node:zlib';
import { button, link, setHidden } from './support/app.ts';
import { fakeCamera, holdUp } from './support/camera.ts';
import { linkAround, linkFrom, openDeck, pupils, qrCode, textbox, WORDS } from './support/sending.ts';
import { expect, test } from './support/test.ts';

/** Runs in the page, before the app. */
function watchCameras() {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.streams = [];
  navigator.mediaDevices.getUserMedia = (wanted) => open(wanted).then((one) => (window.streams.push(one), one));
}

const camerasOn = (page) => page.evaluate(() => window.streams.map(({ active }) => active));

test('the camera reads a blurred, turned code of 30 pairs, ticks off pupil after pupil, and goes off', async ({
  page,
  launch,
  launchOptions,
}, testInfo) => {
  const film = testInfo.outputPath('codes.mjpeg');
  await openDeck(page);
  await linkFrom(page, 'Send deck');
  await holdUp(page, film, [await qrCode(page).getAttribute('src')]);
  const tablet = await launch({ args: [...launchOptions.args, ...fakeCamera(film)] });
  await tablet.addInitScript(watchCameras);
  await tablet.goto('#/get');
  await button(tablet, 'Scan a code').tap();
  await expect(tablet.getByTestId('side')).toHaveText(WORDS.flat());
  expect(await camerasOn(tablet)).toEqual([false]);

  const letters = readFileSync('samples/v2/result-link.txt', 'utf8').trim().split('.').at(-1).slice(0, -1);
  const result = JSON.parse(inflateSync(Buffer.from(letters, 'base64url')).toString());
  const links = ['Ada', 'Bo'].map((name) => linkAround(JSON.stringify({ ...result, id: name, name })));
  await holdUp(
    page,
    film,
    links.map((one) => `data:image/svg+xml,${encodeURIComponent(encodeQR(one, 'svg', { border: 4 }))}`),
  );
  await tablet.goto('#/class');
  await tablet.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.hasSounded = true;
      start.call(this, at);
    };
  });
  await button(tablet, 'Scan a code').tap();
  await expect(pupils(tablet)).toHaveText([/^Ada/, /^Bo/]);
  await tablet.waitForFunction(() => window.hasSounded);
  expect(await camerasOn(tablet)).toEqual([false, true]);

  await setHidden(tablet, true);
  await expect.poll(() => camerasOn(tablet)).toEqual([false, false]);
  await setHidden(tablet, false);
  await button(tablet, 'Scan a code').tap();
  await expect.poll(() => camerasOn(tablet)).toEqual([false, false, true]);
  await link(tablet, 'Home').tap();
  await expect.poll(() => camerasOn(tablet)).toEqual([false, false, false]);
});

test('a refused or missing camera says so and leaves paste and file, and one that comes too late is let go', async ({
  page,
}) => {
  await page.goto('#/get');
  for (const [name, words] of [
    ['NotAllowedError', /not allowed to use the camera. Paste/],
    ['NotFoundError', /No camera can be used here. Paste/],
  ]) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
    }, name);
    await button(page, 'Scan a code').press('Enter');
    await expect(page.getByRole('alert')).toHaveText(words);
    await expect(textbox(page, 'Paste a link')).toBeEditable();
    await expect(page.getByLabel('Open a file')).toBeEnabled();
  }

  await page.evaluate(() => {
    const canvas = document.createElement('canvas');
    window.streams = [canvas.captureStream()];
    navigator.mediaDevices.getUserMedia = () =>
      new Promise((resolve) => (window.allow = () => resolve(window.streams[0])));
  });
  await button(page, 'Scan a code').press('Enter');
  await link(page, 'Home').tap();
  await expect(button(page, 'Stop the camera')).toHaveCount(0);
  expect(await camerasOn(page)).toEqual([true]);
  await page.evaluate(() => window.allow());
  await expect.poll(() => camerasOn(page)).toEqual([false]);
});
