import { LANGUAGES } from '../src/language/language.ts';
import { SAMPLE, SAMPLE_2 } from './support/family.ts';
import { misfits, showIn, wordsOnScreen } from './support/reading.ts';
import { expect, test } from './support/test.ts';
import { tour } from './support/tour.ts';

const OWN_SCRIPT = ['ar', 'hi', 'ja', 'ko', 'zh-CN'];
const LATIN_SCRIPT = Object.keys(LANGUAGES).filter((code) => ![...OWN_SCRIPT, 'uk'].includes(code));

const TYPED = JSON.stringify([SAMPLE, SAMPLE_2])
  .match(/(?<="(name|text)":)"(\\.|[^"\\])*"/g)
  .map(JSON.parse);

/** What is in Latin letters in every language: what the samples' people typed, names of things, and credits. */
const AS_IT_IS = [
  ...[...TYPED, ...Object.values(LANGUAGES), 'Pets', 'pairs=7', 'Turkey', 'turkey', 'Pferd', 'udb'],
  ...['Unit 2', 'Spanish', 'Example'],
  ...['Card Den', 'Bear in Mind', 'Baryon Bingo', 'Bary', 'CSV', 'Anki', 'Quizlet', 'Excel', 'Letter', 'Enter'],
  ...['nayaksofia/memory-game-udacity-sofia', 'Alexander', 'Tim', 'Sulim', 'soulim/bearinmind', 'tlocke/baryon_bingo'],
  ...['Particle Data Group', 'PDG', 'Noto Emoji', 'Google', 'Apache', 'Fredoka', 'OFL'],
].sort((one, other) => other.length - one.length);

const hasLatin = (text) => /[a-z]{3}/i.test(text);
const ownWords = (text) => AS_IT_IS.reduce((rest, name) => rest.replaceAll(name, ''), text);
const latinIn = (texts) => texts.filter(hasLatin).filter((text) => hasLatin(ownWords(text)));

/** Runs in the page, for all languages in one call, which saves time. */
async function readInEach(codes) {
  const seen = [];
  for (const code of codes) {
    await window.showIn(code);
    seen.push({ code, misfits: window.misfits(), words: window.wordsOnScreen() });
  }
  return seen;
}

// A text that was worded before a switch may stay, so each screen opens in Ukrainian, and Latin letters come last.
test.use({ serviceWorkers: 'allow', viewport: { width: 360, height: 640 }, locale: 'uk-UA' });

// English that is written into a screen shows among other scripts. `language.test.ts` looks for it in the catalogs.
test('every screen fits a small phone in every language, with no English left', async ({ page }) => {
  // Sixteen languages on every screen take minutes on a busy machine.
  test.slow();
  const faults = [];
  await page.addInitScript([showIn, misfits, wordsOnScreen].map((one) => `window.${one.name} = ${one};`).join(''));
  await tour(page, async (screen) => {
    for (const { code, misfits, words } of await page.evaluate(readInEach, [...OWN_SCRIPT, ...LATIN_SCRIPT, 'uk'])) {
      const found = [...misfits, ...(OWN_SCRIPT.includes(code) ? latinIn(words) : [])];
      faults.push(...found.map((fault) => `${screen} in ${code}: ${fault}`));
    }
    await expect.poll(() => page.evaluate(wordsOnScreen).then(latinIn), `${screen} in uk`).toEqual([]);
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
