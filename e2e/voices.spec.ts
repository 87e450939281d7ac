import { readFileSync } from 'node:fs';
import { packageOf } from '../src/decks/lists/files/testing.ts';
import { expectAccessible } from './support/accessible.ts';
import {
  button,
  link,
  moreChoices,
  setHidden,
  startGame,
  stored,
  storedRecords,
  tabTo,
  untilEndDialog,
  untilOfflineReady,
} from './support/app.ts';
import { importRecords } from './support/family.ts';
import { card, cards, faceDown, groupsOf, labels, turn } from './support/memory.ts';
import {
  importVoices,
  pitches,
  pitchOf,
  played,
  recordPresent,
  soundFile,
  tone,
  untilMeter,
  watchPlaying,
} from './support/sounds.ts';
import { expect, test } from './support/test.ts';
import { giveVoices } from './support/voices.ts';

const WORDS = ['dog', 'cat', 'cow'];
const LISTENING = WORDS.map((word) => [{ seconds: 0.5 }, word]);
const dialog = (page) => page.getByRole('dialog');
const pickSound = (within, file) => within.getByLabel('Sound file').first().setInputFiles(file);
const soundsIn = async (page) =>
  (await stored(page, 'entry/')).map(({ first, second }) => [first.sound, second?.sound]);

test.beforeEach(({ context }) => context.addInitScript(watchPlaying));

/** Runs in the page: a microphone that gives a tone as loud as `window.loudness`. */
function fitMicrophone() {
  window.streams = [];
  window.loudness = 0.3;
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const end = context.createMediaStreamDestination();
    const source = new OscillatorNode(context);
    source.connect(new GainNode(context, { gain: window.loudness })).connect(end);
    source.start();
    window.streams.push(end.stream);
    return end.stream;
  };
}

const microphonesOn = (page) => page.evaluate(() => window.streams.map(({ active }) => active));

test('a photo is given a voice and sent as a present, which plays offline three taps later', async ({
  launch,
  launchOptions,
  browser,
  site,
}, testInfo) => {
  const { page, present } = await recordPresent(launch, launchOptions, testInfo);
  expect(await stored(page, 'lesson/')).toEqual([]);

  const context = await browser.newContext({ serviceWorkers: 'allow' });
  await context.addInitScript(watchPlaying);
  const father = await context.newPage();
  await father.goto('#/get');
  await untilOfflineReady(father);
  site.stop();
  await father.reload();
  await father
    .getByLabel('Open a file')
    .setInputFiles({ name: 'present.txt', mimeType: 'text/plain', buffer: present });
  for (const name of ['Add deck', 'Play this deck', 'Play']) await button(father, name).tap();
  await expect(faceDown(father).first()).toBeVisible();
  for (let number = 1; !(await labels(father)).some((label) => label.includes('Lena')); number++)
    await turn(father, number);
  await expect.poll(() => played(father)).toMatchObject([{ pitch: 440, end: 'whole' }]);
  // The tone, and a little of the silence on both sides.
  expect(Math.abs((await played(father))[0].seconds - 1.73)).toBeLessThan(0.2);
  expect(await stored(father, 'lesson/')).toEqual([]);
  await context.close();
});

test('the microphone is on only while it records, and each trouble is named and leaves the earlier sound', async ({
  page,
}) => {
  await page.addInitScript(fitMicrophone);
  await importVoices(page, 'farm', [[{ text: 'Hund', seconds: 0.5 }, 'dog']]);
  const before = await soundsIn(page);
  await page.goto('#/decks?edit=farm');
  await button(page, 'Hund – dog').tap();
  const [record, alert] = [button(page, 'Record').first(), page.getByRole('alert')];
  expect(await microphonesOn(page)).toEqual([]);

  await page.evaluate(() => (window.loudness = 0));
  await record.press('Enter');
  await untilMeter(page, '--spent', 0.03);
  await expect(button(page, 'Save')).toBeDisabled();
  await expect(button(page, 'Record')).toBeDisabled();
  await button(page, 'Stop').tap();
  await expect(alert).toContainText('The recording is silent');
  await pickSound(page, soundFile('notes.wav', Buffer.from('no sound')));
  await expect(alert).toContainText('“notes.wav” is no sound');
  await pickSound(page, soundFile('concert.wav', Buffer.alloc(10_000_001)));
  await expect(alert).toContainText('“concert.wav” is too large');
  await button(page, 'Save').tap();
  await expect(dialog(page)).toBeHidden();

  await button(page, 'Hund – dog').tap();
  await page.evaluate(() => (window.loudness = 0.3));
  await record.press('Enter');
  await untilMeter(page, '--spent', 0.05);
  expect(await microphonesOn(page)).toEqual([false, true]);
  await setHidden(page, true);
  expect(await microphonesOn(page)).toEqual([false, false]);
  await setHidden(page, false);
  await expect(button(page, 'Save')).toBeEnabled();
  await record.press('Enter');
  await untilMeter(page, '--level', 0.5);
  await button(page, 'Close').tap();
  await expect.poll(() => microphonesOn(page)).toEqual([false, false, false]);

  await button(page, 'Hund – dog').tap();
  for (const [name, words] of [
    ['NotAllowedError', 'not allowed to use the microphone'],
    ['NotFoundError', 'No microphone'],
  ]) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
    }, name);
    await record.press('Enter');
    await expect(alert).toContainText(words);
  }
  await page.evaluate(() => {
    window.streams = [new AudioContext().createMediaStreamDestination().stream];
    navigator.mediaDevices.getUserMedia = () =>
      new Promise((resolve) => (window.allow = () => resolve(window.streams[0])));
  });
  await record.press('Enter');
  await button(page, 'Close').tap();
  await expect(dialog(page)).toBeHidden();
  await page.evaluate(() => window.allow());
  await expect.poll(() => microphonesOn(page)).toEqual([false]);
  expect(await soundsIn(page)).toEqual(before);
});

test('a whole deck gets its sounds card after card, and a replaced one waits in Recently removed', async ({ page }) => {
  await importVoices(page, 'farm', [
    [{ text: 'Hund', seconds: 0.5 }, 'dog'],
    ['Katze', 'cat'],
    ['Kuh', 'cow'],
  ]);
  const [[earlier]] = await soundsIn(page);
  await page.goto('#/decks?edit=farm');
  await button(page, 'Add voices').tap();
  await expect(dialog(page)).toContainText(/Katze.*2 of 3/);
  await button(page, 'Previous card').tap();
  for (const [row, word] of ['Hund', 'Katze', 'Kuh'].entries()) {
    await expect(dialog(page)).toContainText(word);
    await expect(button(page, 'Record')).toBeFocused();
    await pickSound(page, soundFile('word.wav', await tone(700 + 100 * row, row ? 3 : 12)));
    await expect.poll(() => pitches(page)).toContain(700 + 100 * row);
    if (!row) await expect(dialog(page)).toContainText('Only the first ten seconds are kept.');
    await button(page, 'Save').tap();
  }
  await expect(dialog(page)).toBeHidden();
  expect((await played(page)).map(({ seconds }) => Math.round(seconds))).toEqual([10, 3, 3]);
  const sounds = await soundsIn(page);
  expect(new Set([earlier, ...sounds.map(([first]) => first)]).size).toBe(4);
  expect(Object.keys(await storedRecords(page, 'media/'))).toHaveLength(4);

  await page.goto('#/bin');
  await expect(page.getByRole('listitem')).toHaveText([/Hund Sound/]);
  await button(page, 'Bring back').tap();
  await expect.poll(() => soundsIn(page)).toEqual(sounds.with(0, [earlier, undefined]));
});

test('on a full disk the earlier sound stays', async ({ page }) => {
  await importVoices(page, 'farm', [[{ text: 'Hund', seconds: 0.5 }, 'dog']]);
  const before = await soundsIn(page);
  await page.goto('#/decks?edit=farm');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  for (const opener of ['Add voices', 'Hund – dog']) {
    await button(page, opener).tap();
    await pickSound(page, soundFile('word.wav', await tone(700, 1)));
    await expect(button(page, 'Save')).toBeEnabled();
    await button(page, 'Save').tap();
    await expect(dialog(page).getByRole('alert')).toContainText('The device is full, so sounds cannot be kept');
    await button(dialog(page), 'Close').tap();
  }
  expect(await soundsIn(page)).toEqual(before);
});

for (const way of ['touch', 'keyboard']) {
  test(`listening Pairs is finished by ${way}, by ear alone`, async ({ page }) => {
    await importVoices(page, 'farm', LISTENING);
    await startGame(page, '#/pairs?with=farm&pairs=3&deal=ASH');
    const looks = () => cards(page).evaluateAll((all) => all.map((one) => one.innerHTML));
    expect(new Set(await looks()).size).toBe(1);
    await expect(faceDown(page)).toHaveCount(6);
    async function press(number) {
      if (way === 'touch') return turn(page, number);
      await tabTo(page, page.locator('button.card[tabindex="0"]'));
      const place = () => cards(page).evaluateAll((all) => all.indexOf(document.activeElement));
      const arrows = (from, to, back, on) => Array(Math.abs(to - from)).fill(to < from ? back : on);
      const [from, to] = [await place(), number - 1];
      const keys = [
        ...arrows(Math.floor(from / 3), Math.floor(to / 3), 'Up', 'Down'),
        ...arrows(from % 3, to % 3, 'Left', 'Right'),
      ];
      for (const key of keys) await page.keyboard.press(`Arrow${key}`);
      await page.keyboard.press('Enter');
    }

    const heard = [];
    for (const [group, numbers] of groupsOf('pairs', 3, 'ASH').entries()) {
      for (const [nth, number] of numbers.entries()) {
        await press(number);
        await expect(card(page, number)).not.toHaveAccessibleName(/face down/);
        if (!/Sound/.test(await card(page, number).getAttribute('aria-label'))) continue;
        await expect.poll(() => pitches(page)).toHaveLength(heard.length + 1);
        if (group < 2 || !nth) await press(number);
        await expect.poll(() => pitches(page)).toHaveLength(heard.length + (group < 2 || !nth ? 2 : 1));
        heard.push(...(await pitches(page)).slice(heard.length));
      }
      const names = await Promise.all(numbers.map((number) => card(page, number).getAttribute('aria-label')));
      const word = WORDS[WORDS.findIndex((_, row) => pitchOf(row) === heard.at(-1))];
      if (group < 2) expect(names.map((name) => name.split(', ')[1]).sort()).toEqual(['Sound', word]);
      if (group === 1) {
        expect(
          new Set(await page.locator('.card .listening').evaluateAll((all) => all.map((one) => one.outerHTML))).size,
        ).toBe(1);
        await expectAccessible(page);
      }
    }
    await untilEndDialog(page);
  });
}

test('a recording takes the voice’s place, one at a time; a hold waits for it, and Mute ends it', async ({ page }) => {
  const spoken = await giveVoices(page);
  await importVoices(
    page,
    'farm',
    WORDS.map((word) => [word, word.toUpperCase() + '!'].map((text) => ({ text, seconds: 2.5 }))),
  );
  await page.goto('#/pairs?with=farm&pairs=3&deal=ASH');
  await moreChoices(page);
  await page.getByLabel('Say names').check();
  await button(page, 'Play').tap();
  const [[one], [other]] = groupsOf('pairs', 3, 'ASH');
  await turn(page, one);
  await expect.poll(() => played(page)).toHaveLength(1);
  await turn(page, other);
  await expect(faceDown(page)).toHaveCount(4);
  await expect(faceDown(page)).toHaveCount(6);
  const [{ steps }] = await stored(page, 'save/');
  expect(parseInt(steps.split(' ').at(-1))).toBeGreaterThanOrEqual(2500);
  await expect.poll(() => played(page)).toMatchObject([{ end: 'cut' }, { end: 'whole' }]);

  await turn(page, one);
  await expect.poll(() => played(page)).toHaveLength(3);
  await button(page, 'Mute').tap();
  await turn(page, other);
  await expect(faceDown(page)).toHaveCount(6);
  expect((await played(page)).slice(2)).toMatchObject([{ end: 'cut' }]);
  expect(await spoken()).toEqual([]);
});

test('a deck that the device can speak is played by ear, and shows its words while muted', async ({ page }) => {
  const spoken = await giveVoices(page);
  await page.goto('#/pairs?pairs=2&cards=open&deal=ASH');
  await moreChoices(page);
  await page.getByLabel('Listening cards').check();
  await button(page, 'Play').tap();
  await expect(button(page, /^Card \d, Sound$/)).toHaveCount(2);
  const names = (await labels(page)).map((label) => label.split(', ')[1]);
  const [twins] = groupsOf('pairs', 2, 'ASH');
  await turn(page, ...twins);
  await expect
    .poll(spoken)
    .toEqual([`en-GB: ${twins.map((number) => names[number - 1]).find((name) => name !== 'Sound')}`]);
  await button(page, 'Mute').tap();
  await expect(button(page, /Sound/)).toHaveCount(0);
});

test('Study plays its cue, Lotto calls the sound, and paper leaves listening cards out', async ({ page }) => {
  await importVoices(
    page,
    'farm',
    [...'abcdefghi'].map((word, row) => (row % 2 ? [word, { seconds: 0.5 }] : [{ seconds: 0.5 }, word])),
  );
  await page.goto('#/study?deck=farm');
  await expect(page.getByTestId('cue')).toHaveAccessibleName('Sound');
  await button(page, 'Listen').tap();
  await expect.poll(async () => (await played(page)).at(-1)).toMatchObject({ pitch: pitchOf(0), end: 'whole' });

  await page.evaluate(() => (window.played.length = 0));
  await startGame(page, '#/lotto?with=farm&grid=3&pace=manual');
  await expect(button(page, /^Square \d, [a-i]$/)).toHaveCount(9);
  await button(page, 'Next call').tap();
  await expect(page.getByTestId('call')).toHaveText('Sound');
  await expect.poll(() => played(page)).not.toEqual([]);
  const square = button(page, new RegExp(`^Square \\d, ${'abcdefghi'[((await pitches(page)).at(-1) - 300) / 100]}$`));
  await square.tap();
  await expect(square).toHaveAttribute('aria-pressed', 'true');

  await importVoices(page, 'mixed', [...LISTENING, ['Huhn', 'hen'], ['Ente', 'duck']]);
  for (const hash of ['#/print?with=mixed', '#/print/deck?deck=mixed']) {
    await page.goto(hash);
    await expect(page.getByText('Pairs with a listening card are left out')).toBeVisible();
    await expect(page.locator('.print-desk')).toContainText('duck');
    await expect(page.locator('.print-desk')).not.toContainText(/dog|cat|cow|Sound/);
  }
  await page.goto('#/decks?deck=mixed');
  await expect(page.getByTestId('side').getByRole('img', { name: 'Sound' })).toHaveCount(3);
});

test('in Study’s Choose, a sound is heard at the first press and chosen at the second', async ({ page }) => {
  await importVoices(
    page,
    'farm',
    WORDS.map((word) => [word, { seconds: 0.5 }]),
  );
  await page.goto('#/study?deck=farm');
  const question = page.getByTestId('question');
  while ((await question.getAttribute('data-step')) === 'meet') {
    const cue = await page.getByTestId('cue').textContent();
    await button(page, 'Next').tap();
    await expect(page.locator('[data-step=meet]').getByTestId('cue').filter({ hasText: cue })).toHaveCount(0);
  }
  const wanted = pitchOf(WORDS.indexOf(await page.getByTestId('cue').textContent()));
  for (let place = 0; ; place++) {
    const option = button(page, `Sound ${place + 1}`);
    await expect(option).toBeVisible();
    await page.evaluate(() => (window.played.length = 0));
    await option.tap();
    await expect.poll(() => played(page)).toMatchObject([{ end: 'whole' }]);
    await expect(page.getByTestId('solution')).toHaveCount(0);
    if ((await pitches(page))[0] === wanted) break;
  }
  await expectAccessible(page);
  await page.locator('[data-testid=option][aria-pressed=true]').tap();
  await expect(page.locator('.study-card.right')).toBeVisible();
});

test('a package’s sound that not every browser plays is stored as WAV, and comes back from a backup', async ({
  page,
  otherTablet,
}) => {
  // A browser goes by a file's bytes, and the package by its name.
  const media = { 'hund.ogg': await tone(500, 1) };
  const buffer = Buffer.from(await packageOf([{ fields: ['Hund[sound:hund.ogg]', 'dog'] }], { media }));
  await page.goto('#/decks?new=words');
  await page.getByLabel('Word list file').setInputFiles({ name: 'a.apkg', mimeType: '', buffer });
  await expect(page.getByTestId('entry')).toHaveCount(1);
  await button(page, 'Save deck').tap();
  await expect(link(page, 'Edit deck')).toBeVisible();
  expect(await stored(page, 'media/')).toMatchObject([{ type: 'audio/wav' }]);

  await page.goto('#/settings');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export backup').tap()]);
  await otherTablet.addInitScript(watchPlaying);
  await importRecords(otherTablet, JSON.parse(readFileSync(await download.path(), 'utf8')));
  await otherTablet.goto(`#/decks?edit=${(await stored(otherTablet, 'own-deck/'))[0].id}`);
  await button(otherTablet, 'Hund – dog').tap();
  await button(otherTablet, 'Listen').tap();
  await expect.poll(() => pitches(otherTablet)).toEqual([500]);
});
