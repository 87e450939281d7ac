import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSyllables, splitWords, wholeShapes } from './text-fit.ts';

const byLetters = (text) => text.length;

test.each([
  ['der Hund', ['der ', 'Hund']],
  ['E-Mail', ['E-Mail']],
  ['arc-en-ciel', ['arc-', 'en-', 'ciel']],
  ['3 × 4', ['3 × 4']],
  ['10\u00a0km', ['10\u00a0km']],
  ['كلب صغير', ['كلب ', 'صغير']],
  ['日本の学校。', ['日本', 'の', '学校。']],
])('%s may break between %j', (text, words) => {
  expect(splitWords(text)).toEqual(words);
});

test.each([
  'Schmet-ter-ling',
  'Eich-hörn-chen',
  'Streich-holz-schach-tel',
  'Haupt-bahn-hof',
  'Frühstück',
  'достопримечательность',
])('a word that must break does so as in %s', (hyphenated) => {
  expect(splitSyllables(hyphenated.replaceAll('-', '')).join('-')).toBe(hyphenated);
});

test('the words of any text join up to that text', () => {
  const anyText = fc.string({
    unit: fc.oneof(fc.constantFrom(...' -/。学校のa'), fc.string({ unit: 'grapheme', maxLength: 1 })),
  });
  fc.assert(fc.property(anyText, (text) => splitWords(text).join('') === text));
});

test('each shape is the narrowest in which the words wrap whole into that many lines', () => {
  const linesAt = (words, width) => {
    const lines = [''];
    for (const word of words) {
      if (word.trim().length > width) return Infinity;
      if ((lines.at(-1) + word).trim().length > width) lines.push(word);
      else lines[lines.length - 1] += word;
    }
    return lines.length;
  };
  const anyWords = fc.array(
    fc.integer({ min: 1, max: 20 }).map((letters) => `${'x'.repeat(letters)} `),
    { minLength: 1, maxLength: 12 },
  );
  const holds = (words) => {
    for (const [round, { width }] of wholeShapes(words, byLetters).entries()) {
      expect(linesAt(words, width)).toBeLessThanOrEqual(round + 1);
      expect(linesAt(words, width * 0.95)).toBeGreaterThan(round + 1);
    }
  };
  fc.assert(fc.property(anyWords, holds));
});
