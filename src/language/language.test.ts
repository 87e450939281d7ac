import { readdirSync, readFileSync } from 'node:fs';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { afterEach, expect, test } from 'vitest';
import { countText } from '../decks/deck.ts';
import { dateText, dotted } from './format.ts';
import { LANGUAGES, nearestLanguage } from './language.ts';
import { switchLanguage } from './texts.ts';

afterEach(() => switchLanguage('en'));

test('each language has its file', () => {
  expect(readdirSync('locales').sort()).toEqual(
    Object.keys(LANGUAGES)
      .map((code) => `${code}.po`)
      .sort(),
  );
});

test.each(Object.keys(LANGUAGES).slice(1))('%s has no phrase that was left in English', (code) => {
  const same = [...readFileSync(`locales/${code}.po`, 'utf8').matchAll(/^msgid (".*")\nmsgstr \1$/gm)];
  // A single word may be the same in two languages.
  const phrases = same.map(([, text]) => JSON.parse(text)).filter((text) => /[a-z]{2} [a-z]{2}/i.test(text));
  expect(phrases.filter((text) => !/^(Bear in Mind|Baryon Bingo!?)$/.test(text))).toEqual([]);
});

test.each([
  [['pt-PT'], 'pt-BR'],
  [['zh-TW'], 'zh-CN'],
  [['zh-Hant-HK'], 'zh-CN'],
  [['de-AT'], 'de'],
  [['sw-KE'], 'en'],
  [['sw-KE', 'AR-eg', 'fr'], 'ar'],
  [[], 'en'],
])('a device that wants %j gets %s', (wanted, code) => {
  expect(nearestLanguage(wanted)).toBe(code);
});

const COUNTS = [0, 1, 2, 5, 11, 22];

test.each([
  ['pl', ['0 par', '1 para', '2 pary', '5 par', '11 par', '22 pary']],
  ['uk', ['0 пар', '1 пара', '2 пари', '5 пар', '11 пар', '22 пари']],
  ['ar', ['0 زوج', 'زوج واحد', 'زوجان', '5 أزواج', '11 زوجًا', '22 زوجًا']],
])('in %s, pairs are counted in their right forms, and no plural lacks one', async (code, texts) => {
  await switchLanguage(code);
  expect(COUNTS.map((length) => countText(length))).toEqual(texts);

  const pluralsIn = (tokens) =>
    tokens.flatMap(([, kind, forms]) =>
      typeof forms === 'object'
        ? [...(kind === 'plural' ? [forms] : []), ...pluralsIn(Object.values(forms).filter(Array.isArray).flat())]
        : [],
    );
  const translations = readFileSync(`locales/${code}.po`, 'utf8').match(/(?<=^msgstr ).*, plural,.*/gm);
  const needed = COUNTS.map((count) => new Intl.PluralRules(code).select(count));
  const plurals = translations.flatMap((text) => pluralsIn(compileMessage(JSON.parse(text))));
  expect(plurals.length).toBeGreaterThan(50);
  expect(plurals.filter((forms) => needed.some((form) => !forms[form]))).toEqual([]);
});

test.each([
  ['de', '21.12.2026'],
  ['fr', '21 déc. 2026'],
  ['ja', '2026/12/21'],
])('dates follow the chosen language: %s', async (code, text) => {
  dateText(0);
  await switchLanguage(code);
  expect(dateText(new Date(2026, 11, 21))).toBe(text);
});

test('in a row of facts, a size keeps its direction where the row runs to the left', async () => {
  expect(dotted('Pairs', false, '4×3', undefined)).toBe('Pairs · 4×3');
  await switchLanguage('ar');
  expect(dotted(dotted('الأزواج', '4×3'), 'Pets')).toBe('الأزواج · \u20684×3\u2069 · \u2068Pets\u2069');
});
