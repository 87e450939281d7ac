import { LANGUAGES } from '../src/language/language.ts';
import { misfits, showIn, wordsOnScreen } from './support/reading.ts';
import { expect, test } from './support/test.ts';
import { tour } from './support/tour.ts';

const OWN_SCRIPT = ['uk', 'ar', 'hi', 'ja', 'ko', 'zh-CN'];

/** What is in Latin letters in every language: names of things, and what the samples' people typed. */
const AS_IT_IS = new RegExp(
  [...['Card Den', 'Baryon Bingo', 'Bary', 'CSV', 'Anki', 'Quizlet', 'Excel'], ...Object.values(LANGUAGES)].join('|'),
  'g',
);

const hasLatinWord = (text) => /[a-z]{3}/i.test(text.replace(AS_IT_IS, ''));
/** A single word may be the same in two languages. */
const hasLatinPhrase = (text) => /[a-z]{2} [a-z]{2}/i.test(text.replace(AS_IT_IS, ''));

// In Ukrainian, so that a text which was worded before a switch is not mistaken for an untranslated one.
test.use({ serviceWorkers: 'allow', viewport: { width: 360, height: 640 }, locale: 'uk-UA' });

test('every screen fits a small phone in every language, with no English left', async ({ page }) => {
  const faults = [];
  await tour(page, async (screen) => {
    let english;
    for (const code of [...Object.keys(LANGUAGES).filter((code) => code !== 'uk'), 'uk']) {
      await page.evaluate(showIn, code);
      const [words, misfit] = await Promise.all([page.evaluate(wordsOnScreen), page.evaluate(misfits)]);
      english ??= words;
      const isEnglish = OWN_SCRIPT.includes(code)
        ? hasLatinWord
        : (text) => code !== 'en' && english.includes(text) && hasLatinPhrase(text);
      const found = [...misfit, ...words.filter(isEnglish).map((text) => `"${text}" is English`)];
      faults.push(...found.map((fault) => `${screen} in ${code}: ${fault}`));
    }
  });
  expect(faults).toEqual([]);
});

test('the checks find a text that is cut off, and one that runs off the screen', async ({ page }) => {
  await page.goto('#/players');
  await expect(page.locator('h1')).toBeVisible();
  expect(await page.evaluate(misfits)).toEqual([]);
  await page
    .locator('h1')
    .evaluate((title) => Object.assign(title.style, { maxWidth: '20px', overflow: 'hidden', whiteSpace: 'nowrap' }));
  expect(await page.evaluate(misfits)).toEqual([expect.stringContaining('does not fit in h1')]);
  await page.locator('h1').evaluate((title) => Object.assign(title.style, { maxWidth: '', minWidth: '500px' }));
  expect(await page.evaluate(misfits)).toContain('the screen scrolls sideways');
});
