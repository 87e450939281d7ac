import { expectAccessible } from './support/accessible.ts';
import { button, choose, chooseStored, link, reload, stopTime, stored, tabTo, untilStored } from './support/app.ts';
import { moveIn, SAMPLE_2 } from './support/family.ts';
import { killerOf } from './support/kill.ts';
import { answerBox, asked, counts, makeWordDeck, playRound, question, type, WORDS } from './support/study.ts';
import { expect, test } from './support/test.ts';
import { giveVoices } from './support/voices.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const roundEnd = (page) => page.getByTestId('round-end');
const openChoices = (page) => page.getByText('What and how to study').tap();

test('words are met, chosen and recalled, come due, become known and travel', async ({ page, otherTablet }) => {
  const spoken = await giveVoices(page);
  await page.clock.setFixedTime('2026-06-15T10:00');
  const deckPage = await makeWordDeck(page);
  await expect(counts(page)).toHaveText(['3', '0', '0', '0']);
  await button(page, 'Study').tap();
  await expect(page.getByTestId('solution')).toHaveText('der Hund');
  await expect.poll(spoken).toEqual(['en-GB: dog', 'de-DE: der Hund']);

  await playRound(page, { until: 'recall' });
  await expect(page.getByTestId('solution')).toBeHidden();
  await expect(answerBox(page)).toHaveAttribute('autocorrect', 'off');
  await expect(answerBox(page)).toHaveJSProperty('spellcheck', false);
  await type(page, 'der Hunt');
  await expect(question(page).locator('del, ins')).toHaveText(['t', 'd']);
  await expectAccessible(page);
  await button(page, 'Next').click();
  await type(page, 'der Baer');
  await button(page, 'I was right').tap();
  await button(page, 'Next').click();
  await playRound(page);
  await reload(page);
  await expect(roundEnd(page).getByRole('listitem')).toHaveText(['dog der Hund']);
  await button(page, 'Play with today’s words').tap();
  await expect(button(page, /^Card \d, face down/)).toHaveCount(6);

  await page.clock.setFixedTime('2026-06-18T10:00');
  await page.goto('#/');
  await link(page, '3 due to study').tap();
  await playRound(page);
  await page.goto(deckPage);
  await expect(counts(page)).toHaveText(['0', '1', '2', '0']);
  await page.goto('#/progress');
  await expect(page.getByText('Words known: 2')).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Hardest words' })).toContainText('der Hund');
  await expectAccessible(page);

  await page.goto('#/settings');
  const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Export backup').tap()]);
  await otherTablet.clock.setFixedTime('2026-06-18T10:00');
  await otherTablet.goto(page.url());
  await otherTablet.getByLabel('Import backup').setInputFiles(await backup.path());
  await button(otherTablet, 'Import').click();
  await expect(button(otherTablet, 'Import')).toBeHidden();
  await otherTablet.goto(deckPage);
  await expect(counts(otherTablet)).toHaveText(['0', '1', '2', '0']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a round is finished by touch above a keyboard that takes half of the screen', async ({ page }) => {
    await makeWordDeck(page);
    await button(page, 'Study').tap();
    await playRound(page, { until: 'recall' });
    // As a phone does it: the page keeps its size, and only the part in view shrinks.
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, 'height', { value: 320 });
      visualViewport.dispatchEvent(new Event('resize'));
    });
    async function expectInView(...targets) {
      for (const target of targets) {
        const { x, y, width, height } = await target.boundingBox();
        expect([x >= 0, y >= 0, x + width <= 360, y + height <= 320], String(target)).not.toContain(false);
      }
    }
    async function recall(_, answer) {
      await expectInView(page.getByTestId('cue'), answerBox(page), button(page, 'Check'), button(page, 'ß'));
      for (const letter of answer)
        await (/[äß]/.test(letter) ? button(page, letter).tap() : page.keyboard.insertText(letter));
      if (answer === 'der Hund') await page.keyboard.insertText('e');
      await button(page, 'Check').tap();
      await expectInView(page.getByTestId('cue'), page.getByTestId('solution'), button(page, 'Next'));
      if (answer === 'der Hund') {
        await expectInView(question(page).locator('del'), button(page, 'I was right'));
        await button(page, 'I was right').tap();
      }
      await expect(answerBox(page)).toBeFocused();
    }
    await playRound(page, { recall });
    await expect(roundEnd(page).getByRole('heading')).toHaveText(['3 cards recalled']);
  });

  test('a chosen part is laid from tiles, or turned, in the other direction', async ({ page }) => {
    await makeWordDeck(page);
    await openChoices(page);
    await chooseStored(page, /^\W*der Hund/);
    await chooseStored(page, 'Letter tiles');
    await page.getByLabel('From').fill('2');
    await page.getByLabel('From').blur();
    await expect(counts(page)).toHaveText(['2', '0', '0', '0']);
    await button(page, 'Study').tap();
    const words = WORDS.map((row) => row.toReversed());
    await playRound(page, { until: 'recall', words });
    for (const letter of 'bear') await button(page, letter).first().tap();
    await button(page, 'Check').tap();
    await expect(page.locator('.study-card.right')).toBeVisible();
    await button(page, 'Next').press('Enter');

    await link(page, 'Back to the deck').tap();
    await openChoices(page);
    await chooseStored(page, 'Turn the card');
    await button(page, 'Study').tap();
    await expect(page.getByTestId('cue')).toHaveText('die Straße');
    for (const name of ['Turn the card', 'Not yet', 'Next', 'Turn the card', 'I knew it', 'Next'])
      await button(page, name).dispatchEvent('click');
    await expect(roundEnd(page).getByRole('listitem')).toHaveText(['street die Straße']);
  });
});

test('a round is finished by keys alone, with an input method', async ({ page }) => {
  const words = [
    ['cat', 'ねこ'],
    ['dog', 'いぬ'],
  ];
  await makeWordDeck(
    page,
    words.map((row) => row.join('\t')),
  );
  await tabTo(page, button(page, 'Study'));
  await page.keyboard.press('Enter');
  const cdp = await page.context().newCDPSession(page);
  for (let now; (now = await asked(page, words)); await page.keyboard.press('Enter')) {
    if (now.step === 'choose') {
      await tabTo(page, button(page, now.answer));
      await page.keyboard.press('Space');
    } else if (now.step === 'recall') {
      for (const text of ['n', now.answer[0], now.answer])
        await cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      await cdp.send('Input.insertText', { text: now.answer });
      await expect(answerBox(page)).toHaveValue(now.answer);
      await page.keyboard.press('Enter');
    }
  }
  await expect(roundEnd(page).getByRole('heading')).toHaveText(['2 cards recalled']);
  await tabTo(page, link(page, 'Back to the deck'));
  await page.keyboard.press('Enter');
  await expect(counts(page)).toHaveText(['0', '2', '0', '0']);
  await button(page, 'Study').press('Enter');
  await button(page, 'Study more').press('Enter');
  await expect(question(page)).toHaveAttribute('data-step', 'recall');
});

test('a round goes on after a kill in its middle', async ({ launch, site }) => {
  let page = await launch({ ...PHONE, baseURL: site.url });
  const deckPage = await makeWordDeck(page);
  await button(page, 'Study').tap();
  await playRound(page, { until: 'recall' });
  await type(page, 'der Hunt');
  await untilStored(page);
  await (
    await killerOf(page)
  )(0);

  page = await launch({ ...PHONE, baseURL: site.url });
  await page.goto(deckPage);
  await button(page, 'Study').tap();
  await expect(answerBox(page)).toHaveValue('der Hunt');
  await button(page, 'Next').click();
  await playRound(page);
  await expect(roundEnd(page).getByRole('heading')).toHaveText(['3 cards recalled', 'Worth another look']);
  expect((await stored(page, 'study-log/')).flatMap(({ answers }) => answers)).toHaveLength(10);
});

test('a word to spell is heard and not seen; with the sound off it is shown and then covered', async ({ page }) => {
  const spoken = await giveVoices(page);
  await stopTime(page);
  await makeWordDeck(page, ['because', 'friend']);
  await button(page, 'Study').tap();
  for (const word of ['because', 'friend']) {
    await expect(page.getByTestId('solution')).toHaveText(word);
    await button(page, 'Next').dispatchEvent('click');
  }
  for (const word of ['because', 'friend']) {
    await page.clock.runFor(1100);
    await button(page, word).dispatchEvent('click');
    await button(page, 'Next').dispatchEvent('click');
  }
  await page.clock.runFor(200);
  expect((await spoken()).at(-1)).toBe('en-GB: because');
  await expect(page.locator('body')).not.toContainText('because');
  await button(page, 'Mute').tap();
  await expect(page.getByTestId('cue')).toHaveText('because');
  await page.clock.runFor(3000);
  await expect(page.locator('body')).not.toContainText('because');
  await button(page, 'Look again').tap();
  await expect(page.getByTestId('cue')).toHaveText('because');
});

test('format 2’s game of Study goes on as open cards, and its result’s words are met', async ({ page }) => {
  const isOtherSave = (key) => key.startsWith('save/') && !key.endsWith('@study');
  await moveIn(page, Object.fromEntries(Object.entries(SAMPLE_2).filter(([key]) => !isOtherSave(key))));
  await page.goto('#/study?deck=german&player=mia');
  await expect(question(page)).toHaveAttribute('data-step', 'recall');
  await link(page, 'Back to the deck').tap();
  await expect(page.getByTestId('learning')).toHaveText(/^[1-9]/);
  await expect(page.getByTestId('known')).toHaveText('0');
  await page.goto('#/pairs');
  await expect(page.locator('button.card[aria-pressed]').first()).toBeVisible();
});

test('a test date gets its minutes a day, and paper holds every chosen entry', async ({ page }) => {
  await page.clock.setFixedTime('2026-06-15T10:00');
  await page.goto('#/decks?deck=ready-times-10');
  await openChoices(page);
  await page.getByLabel('Test date').fill('2026-06-25');
  await expect(page.getByText(/about \d+ minutes a day. That is within reach/)).toBeVisible();
  await page.getByLabel('Test date').fill('2026-06-16');
  await expect(page.getByText(/too soon/)).toBeVisible();

  await link(page, 'Print').tap();
  const rows = page.locator('.test-sheet li');
  await expect(rows).toHaveCount(180);
  await page.getByRole('spinbutton', { name: 'Up to' }).fill('45');
  await page.keyboard.press('Enter');
  await expect(rows).toHaveCount(90);
  await expect(rows.nth(44)).toHaveText('45 5 × 6');
  await expect(rows.last()).toHaveText('45 5 × 6 30');
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(6);
  await choose(page, 'Cards for Pairs');
  await expect(page.locator('.cut-out li')).toHaveCount(90);
});
