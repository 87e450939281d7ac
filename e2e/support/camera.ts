import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { qrCode } from './sending.ts';

/** Chromium's fake camera plays the file round and round, at 30 frames a second. */
export const fakeCamera = (film) => [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  `--use-file-for-fake-video-capture=${film}`,
];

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

/** Each code is in view for so many of the camera's `frames`. */
export async function holdUp(page, film, codes, frames = 20) {
  const photos = await Promise.all(codes.map((code) => page.evaluate(photograph, code)));
  writeFileSync(film, Buffer.concat(photos.flatMap((photo) => Array(frames).fill(Buffer.from(photo, 'base64')))));
}

/** Films so many frames of the moving code on show, and loses three in ten of them. */
export async function filmMovingCode(page, film, count) {
  await expect(qrCode(page)).toBeVisible();
  const codes = await qrCode(page).evaluate(
    (image, count) =>
      new Promise((resolve) => {
        const shown = [];
        new MutationObserver(() => shown.push(image.src) === count && resolve(shown)).observe(image, {
          attributeFilter: ['src'],
        });
      }),
    count,
  );
  await holdUp(
    page,
    film,
    codes.filter((_, place) => ![1, 2, 6].includes(place % 10)),
    4,
  );
}
