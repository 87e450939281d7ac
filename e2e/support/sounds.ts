import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { RATE, toWav } from '../../src/device/clip.ts';
import { button } from './app.ts';
import { importRecords, SAMPLE_2 } from './family.ts';

/** A WAV file of a tone, with so many seconds of silence on both sides. */
export async function tone(pitch, seconds, silence = 0) {
  const samples = new Float32Array((seconds + 2 * silence) * RATE).map((_, at) =>
    at / RATE >= silence && at / RATE < silence + seconds ? 0.3 * Math.sin((2 * Math.PI * pitch * at) / RATE) : 0,
  );
  return Buffer.from(await toWav(samples).arrayBuffer());
}

export const soundFile = (name, buffer) => ({ name, mimeType: 'audio/wav', buffer });

export const pitchOf = (row) => 300 + 100 * row;

/** Imports a word deck. In `rows`, a side is a text, or `{ text, seconds }` with a tone of its row's pitch. */
export async function importVoices(page, id, rows) {
  const media = [];
  async function sideOf(side, row) {
    if (typeof side === 'string') return { text: side };
    const bytes = await tone(side.pitch ?? pitchOf(row), side.seconds);
    const sound = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
    media.push({ id: sound, data: `data:audio/wav;base64,${bytes.toString('base64')}` });
    return { text: side.text ?? '', sound };
  }
  const stamps = { version: 3, changedAt: 1 };
  const entries = [];
  for (const [place, sides] of rows.entries()) {
    const [first, second] = await Promise.all(sides.map((side) => sideOf(side, place)));
    entries.push({ ...stamps, deck: id, id: `e${place}`, place, first, second });
  }
  await importRecords(page, { version: 3, decks: [{ ...stamps, id, name: id }], entries, media });
}

/** Runs in the page: notes the length and pitch of each recording that is played, and how it ended. */
export function watchPlaying() {
  window.played = [];
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    const { duration, sampleRate, length } = this.buffer;
    const middle = this.buffer.getChannelData(0).subarray(length * 0.3, length * 0.7);
    const waves = middle.filter((sample, at) => middle[at - 1] < 0 && sample >= 0).length;
    this.note = { seconds: duration, pitch: Math.round((waves * sampleRate) / middle.length / 20) * 20 };
    window.played.push(this.note);
    this.addEventListener('ended', () => (this.note.end ??= 'whole'));
    start.call(this);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    this.note.end ??= 'cut';
    stop.call(this);
  };
}

export const played = (page) => page.evaluate(() => window.played);
export const pitches = async (page) => (await played(page)).map(({ pitch }) => pitch);

export const untilMeter = (page, name, least, most = 1) =>
  page.waitForFunction(
    ([name, least, most]) => {
      const value = parseFloat(document.querySelector('.sound-meter')?.style.getPropertyValue(name));
      return value >= least && value <= most;
    },
    [name, least, most],
  );

/** Records a tone of 440 Hz and 1.5 s from Chromium's fake microphone onto a photo. Gives the file that is sent. */
export async function recordPresent(launch, launchOptions, testInfo) {
  const voice = testInfo.outputPath('voice.wav');
  writeFileSync(voice, await tone(440, 1.5, 1));
  const fakes = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
  const page = await launch({
    args: [...launchOptions.args, ...fakes, `--use-file-for-fake-audio-capture=${voice}%noloop`],
  });
  await page.goto('#/decks?at=photos');
  const buffer = Buffer.from(SAMPLE_2['photo/sonne'].image.split(',')[1], 'base64');
  await page.getByLabel('Add photos').setInputFiles({ name: 'Lena.jpg', mimeType: 'image/jpeg', buffer });
  await button(page, 'Record').tap();
  await untilMeter(page, '--level', 0.7);
  await untilMeter(page, '--level', 0, 0.01);
  await button(page, 'Stop').tap();
  await expect(button(page, 'Save')).toBeEnabled();
  await button(page, 'Save').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Listen')).toBeVisible();

  await button(page, 'Send deck').tap();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Send the file').tap()]);
  return { page, present: readFileSync(await download.path()) };
}
