import { readFileSync, writeFileSync } from 'node:fs';
import { encodeQR } from 'qr';
import { inflateSync } from 'node:zlib';
import { button, link, setHidden } from './support/app.ts';
import { linkAround, linkFrom, openDeck, pupils, qrCode, textbox, WORDS } from './support/sending.ts';
import { expect, test } from './support/test.ts';

/** Runs in the page: a JPEG 400 px wide of a code that is turned by 12° and out of focus. */
async function photograph(src) {
  const code = Object.assign(new Image(), { src });
  await code.decode();
  const sharp = new OffscreenCanvas(1200, 1200).getContext('2d');
  sharp.drawImage(code, 0, 0, 1200, 1200);
  const photo = Object.assign(document.createElement('canvas'), { width: 400, height: 400 }).getContext('2d');
  photo.fillStyle = '#bbb';
  photo.fillRect(0, 0, 400, 400);
  photo.translate(200, 200);
  photo.rotate((12 * Math.PI) / 180);
  Object.assign(photo, { filter: 'blur(1px)', imageSmoothingQuality: 'high' });
  photo.drawImage(sharp.canvas, -175, -175, 350, 350);
  return photo.canvas.toDataURL('image/jpeg', 0.8).split(',')[1];
}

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
  /** Chromium's fake camera plays the file round and round, at 30 frames a second. */
  async function holdUp(...codes) {
    const photos = await Promise.all(codes.map((code) => page.evaluate(photograph, code)));
    writeFileSync(film, Buffer.concat(photos.flatMap((photo) => Array(20).fill(Buffer.from(photo, 'base64')))));
  }
  await openDeck(page);
  await linkFrom(page, 'Send deck');
  await holdUp(await qrCode(page).getAttribute('src'));
  const fakes = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
  const tablet = await launch({ args: [...launchOptions.args, ...fakes, `--use-file-for-fake-video-capture=${film}`] });
  await tablet.addInitScript(watchCameras);
  await tablet.goto('#/get');
  await button(tablet, 'Scan a code').tap();
  await expect(tablet.getByTestId('side')).toHaveText(WORDS.flat());
  expect(await camerasOn(tablet)).toEqual([false]);

  const letters = readFileSync('samples/v2/result-link.txt', 'utf8').trim().split('.').at(-1).slice(0, -1);
  const result = JSON.parse(inflateSync(Buffer.from(letters, 'base64url')).toString());
  const links = ['Ada', 'Bo'].map((name) => linkAround(JSON.stringify({ ...result, id: name, name })));
  await holdUp(...links.map((one) => `data:image/svg+xml,${encodeURIComponent(encodeQR(one, 'svg', { border: 4 }))}`));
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
    await button(page, 'Scan a code').tap();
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
  await button(page, 'Scan a code').tap();
  await link(page, 'Home').tap();
  await expect(button(page, 'Stop the camera')).toHaveCount(0);
  expect(await camerasOn(page)).toEqual([true]);
  await page.evaluate(() => window.allow());
  await expect.poll(() => camerasOn(page)).toEqual([false]);
});
