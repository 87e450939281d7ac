import { button, endDialog, reload, resize, seats, startGame, storedRecords, storeRecords } from './support/app.ts';
import { card, cards, clearTable, groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';
import { giveVoices } from './support/voices.ts';

const LONG = 'Wer im Glashaus sitzt, sollte nicht mit Steinen werfen, sagt man bei uns zu Haus';
const WORDS = [
  ['der Hund', 'dog'],
  ['<b>x</b>', '=1+1'],
  ['李娜', 'كلب'],
  [LONG, 'x'.repeat(80)],
  ['die Geschwindigkeitsbegrenzung', 'speed limit'],
  ['der Staubsauger', 'vacuum cleaner'],
  ['źdźbło trawy', 'नमस्ते दुनिया'],
  ['私は毎日学校へ行きます。', 'مرحبا بكم في المدرسة!'],
  ...Array.from({ length: 10 }, (_, nth) => [`3 × ${nth}`, `${3 * nth}`]),
];

/** Starts a game, and gives it these words in place of its pictures. */
async function startWithWords(page, hash, words, records = {}) {
  await startGame(page, hash);
  const [[key, save]] = Object.entries(await storedRecords(page, 'save/'));
  const entries = words.map(([front, back], id) => ({
    id: `${id}`,
    sides: [
      { text: front, lang: 'de' },
      { text: back, lang: 'en' },
    ],
  }));
  await storeRecords(page, {
    ...records,
    [key]: { ...save, entries, deck: { id: 'words', name: 'Words' } },
  });
  await reload(page);
  await expect(card(page, 1)).toBeVisible();
}

/** For each card: its text, the size in px, how much of the card it fills, and the words that lie on two lines. */
function measureTexts(page) {
  return cards(page).evaluateAll((all) =>
    all.map((one) => {
      const text = one.querySelector('bdi');
      const range = new Range();
      const lines = [];
      const boxes = [];
      for (const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT); walker.nextNode();) {
        for (let place = 0; place < walker.currentNode.length; place++) {
          range.setStart(walker.currentNode, place);
          range.setEnd(walker.currentNode, place + 1);
          const box = [...range.getClientRects()].at(-1);
          lines.push(box?.top);
          if (walker.currentNode.data[place] !== ' ') boxes.push(box);
        }
      }
      const size = parseFloat(getComputedStyle(text).fontSize);
      const [room, edge] = [one.getBoundingClientRect(), (side, most) => most(...boxes.map((box) => box[side]))];
      const [left, right, top, bottom] = [
        edge('left', Math.min),
        edge('right', Math.max),
        edge('top', Math.min),
        edge('bottom', Math.max),
      ];
      return {
        text: text.textContent,
        size,
        isInside: left >= room.left && right <= room.right && top >= room.top && bottom <= room.bottom,
        fill: Math.max((right - left) / room.width, (bottom - top) / room.height),
        broken: [...text.textContent.matchAll(/[^\s\p{sc=Han}\p{sc=Hiragana}。]+/gu)]
          .filter(({ 0: word, index }) => lines[index + word.length - 1] - lines[index] > size / 2)
          .map(([word]) => word),
      };
    }),
  );
}

test('any text fits its card as typed, large, and with whole words wherever they can be read', async ({ page }) => {
  await startWithWords(page, '#/pairs?pairs=18&cards=open&deal=ASH', WORDS);
  await page.evaluate(() => document.fonts.ready);
  for (const [width, height, tooLong] of [
    [1180, 820, ['x'.repeat(80)]],
    [360, 640, ['Geschwindigkeitsbegrenzung', 'x'.repeat(80)]],
    [667, 340, ['Geschwindigkeitsbegrenzung', 'x'.repeat(80)]],
  ]) {
    await resize(page, { width, height });
    const texts = await measureTexts(page);
    expect(texts.map(({ text }) => text).sort()).toEqual(WORDS.flat().sort());
    expect(
      texts.filter(({ isInside, fill }) => !isInside || fill < 0.65),
      `${width}`,
    ).toEqual([]);
    expect(
      texts.filter(({ text, size }) => text.length < 80 && size < 8),
      `${width}`,
    ).toEqual([]);
    expect(texts.flatMap(({ broken }) => broken).sort(), `${width}`).toEqual(tooLong);
  }
});

test('a team plays open cards: picking, letting go, a miss, and the turn passing after a match', async ({ page }) => {
  await startWithWords(page, '#/pairs?pairs=2&cards=open&team=yes&people=2&deal=ASH', WORDS.slice(0, 2));
  const named = (text) => button(page, new RegExp(`^Card \\d, ${text}$`));
  const colourOf = (text) =>
    named(text)
      .locator('.face')
      .evaluate((face) => getComputedStyle(face).backgroundColor);
  expect(await colourOf('der Hund')).toBe(await colourOf('<b>x</b>'));
  expect(await colourOf('der Hund')).not.toBe(await colourOf('dog'));

  for (const pressed of ['true', 'false']) {
    await named('der Hund').tap();
    await expect(named('der Hund')).toHaveAttribute('aria-pressed', pressed);
  }
  await named('dog').tap();
  await named('<b>x</b>').tap();
  await expect(seats(page).nth(1)).toHaveAttribute('aria-current', 'true');
  await named('dog').tap();
  await named('der Hund').tap();
  await expect(named('der Hund, matched')).toBeVisible();
  await expect(seats(page).nth(0)).toHaveAttribute('aria-current', 'true');
  await expect(page.getByTestId('score')).toHaveText(['1', '1']);
  await clearTable(page, groupsOf('pairs', 2, 'ASH').slice(1));
  await expect(endDialog(page).getByTestId('stars')).toHaveAccessibleName('4 of 5 stars');
});

test('in Bear in Mind any two sides are alike, each is said in its language, and Risk asks for a card', async ({
  page,
}) => {
  const spoken = await giveVoices(page);
  const names = { version: 2, changedAt: 1, id: 'names', value: { words: { shown: false, spoken: true } } };
  const words = [...WORDS.slice(1, 6), WORDS[0]];
  await startWithWords(page, '#/bear?deck=small&deal=ASH', words, { 'setting/names': names });
  const [first, second, ...more] = groupsOf('bear', 'small', 'ASH').at(-1);
  await turn(page, first, second);
  for (const number of more) {
    await button(page, /^Risk/).tap();
    await expect(page.locator('main').getByText('Turn one more card.')).toBeVisible();
    await turn(page, number);
  }
  await expect(page.getByTestId('score')).toHaveText('10');
  expect((await spoken()).sort()).toEqual(['de-DE: der Hund', 'de-DE: der Hund', 'en-GB: dog', 'en-GB: dog']);
});

test('a word that breaks between two t’s shows one on each line', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startWithWords(page, '#/pairs?pairs=18&cards=open&deal=ASH', WORDS.with(0, ['Schmetterlingsnetz', 'net']));
  await page.evaluate(() => document.fonts.ready);
  const [first, second] = await page.getByText('Schmetterlingsnetz').evaluate((word) =>
    [
      [word.firstChild, 5],
      [word.childNodes[2], 0],
    ].map(([text, place]) => {
      const range = new Range();
      range.setStart(text, place);
      range.setEnd(text, place + 1);
      return range.getClientRects()[0].toJSON();
    }),
  );
  expect(second.top).toBeGreaterThan(first.top);
  expect(first.width / second.width).toBeCloseTo(1, 0);
});
