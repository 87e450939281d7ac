import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRight } from './judge.ts';
import { differences, lettersOf, spacedLike, specialLetters, tilesFor, toWrite } from './letters.ts';

/** The language, the answer, what a teacher takes for it, and what not. */
const VERDICTS = [
  ['de', 'der Hund', ['der hund', ' DER  HUND ', 'derHund', 'der Hund.'], ['Hund', 'die Hund', 'der Hunt', '']],
  ['de', 'die Straße', ['die straße', 'DIE STRASSE'], ['die Strasse', 'die Strase']],
  ['de', 'schön', ['scho\u0308n', 'SCHÖN'], ['schon', 'schoen']],
  ['de', '(sich) freuen [auf]', ['freuen', 'sich freuen', 'freuen auf', '(sich) freuen'], ['sich', 'auf']],
  ['de', 'gehen, laufen; rennen', ['laufen', 'rennen,gehen', 'gehen / laufen'], ['gehen, fliegen', ',', 'geh']],
  ['de', 'die Bank (Geld, Konto)', ['die Bank', 'die Bank (Geld, Konto)'], ['Konto', 'Konto)']],
  ['de', 'Wie geht’s?', ["wie geht's", 'Wie geht´s'], ['Wie gehts']],
  ['fr', "l'été", ['l’été', "L'ÉTÉ"], ["l'ete", "l'èté", 'été']],
  ['fr', 'Ça va ?', ['ça va', 'Ça va?'], ['ca va']],
  ['fr', 'beau/belle', ['beau', 'belle', 'belle, beau'], ['bel']],
  ['fr', 'où', ['Où'], ['ou']],
  ['fr', 'peut-être', ['peut‑être'], ['peut être']],
  ['es', '¿Qué tal?', ['qué tal'], ['que tal']],
  ['tr', 'İstanbul', ['istanbul', 'İSTANBUL'], ['Istanbul', 'ıstanbul']],
  ['tr', 'ılık', ['ILIK', 'Ilık'], ['ilik', 'İLİK']],
  [undefined, 'İzmir', ['izmir'], ['ızmır']],
  [undefined, 'Işık', ['ışık'], ['işik']],
  ['en', 'Ice', ['ice'], ['ıce']],
  ['ar', 'كِتَابٌ', ['كتاب', 'كِتاب', 'كتـــاب'], ['كتب', 'كاتب']],
  ['ar', 'أسد', ['أَسَد', 'ا\u0654سد'], ['اسد']],
  ['ar', 'كبير، ضخم', ['ضخم', 'كبير؟'], ['صغير']],
  ['he', 'שָׁלוֹם', ['שלום', '\u200fשלום'], ['שלם']],
  ['ja', '猫（ねこ）', ['猫', '猫(ねこ)', '猫。'], ['犬']],
  ['ja', 'がっこう', ['か\u3099っこう'], ['かっこう', 'がつこう', 'ガッコウ']],
  ['ja', 'パン、ブレッド', ['パン', 'ﾊﾟﾝ'], ['バン']],
  ['ja', 'コーヒー', ['コーヒー　'], ['コヒ']],
  ['ko', '안녕하세요', ['안녕 하세요!', '안녕하세요'.normalize('NFD')], ['안녕하새요', '안녕']],
  ['ko', '물', ['물'], ['불', '무']],
  [undefined, '12', ['12', ' 12.', '１２', '١٢', '۱۲', '१२'], ['21', '1', '1,2', '-12', '1.2']],
  [undefined, '2(x−1)', ['2(x-1)', '2 (x − 1)'], ['2', '2x-1']],
  [undefined, '(x-1)(x+1)', ['(x-1)(x+1)'], ['(x+1)']],
  [undefined, '2(-3)', ['2(-3)'], ['2']],
  ['de', 'der Hund (-e) (1914-1918) (well-known)', ['der Hund'], ['der']],
  [undefined, '3,5', ['3,5'], ['3', '5', '35']],
  [undefined, '1/2', ['1 / 2'], ['1', '2', '12']],
  [undefined, '1 1/2', ['1  1/2'], ['11/2']],
  [undefined, '2, 3', ['2', '3, 2'], ['23']],
  [undefined, '−4', ['-4'], ['4']],
  [undefined, '3 × 4', ['3x4', '3*4'], ['34', '3+4']],
  [undefined, '2 × (3 + 4)', ['2x(3+4)'], ['2 ×', '2 × 3 + 4']],
  [undefined, '2³', ['2³'], ['23']],
  [undefined, 'km/h', ['km/h'], ['km', 'h']],
  [undefined, '?', ['?'], ['', '!']],
];

test.each(VERDICTS)('%s: %s', (lang, answer, right, wrong) => {
  expect([...right, ...wrong].filter((typed) => isRight(typed, answer, { lang }))).toEqual(right);
});

test('a deck can teach case, or need every part', () => {
  expect(['a', 'A'].map((typed) => isRight(typed, 'a', { keepsCase: true }))).toEqual([true, false]);
  const tries = ['go, went, gone', 'go went gone', 'go,went,gone', 'go', 'go, went', 'went, go, gone'];
  expect(tries.filter((typed) => isRight(typed, 'go, went, gone', { needsEveryPart: true }))).toEqual(
    tries.slice(0, 3),
  );
});

test('any answer is right as it stands, and as its own tiles spell it', () => {
  const pieces = fc.constantFrom(...'aİıß 12,;/().?한कि', ', ', 'ك', '\u064e', 'x');
  const answers = fc.string({ unit: pieces, minLength: 1 }).filter((text) => /^[\p{L}\d(]/u.test(text));
  const property = fc.property(answers, fc.boolean(), (answer, needsEveryPart) => {
    const text = toWrite(answer, { needsEveryPart });
    expect(isRight(answer, answer, { needsEveryPart })).toBe(true);
    expect(isRight(spacedLike(text, lettersOf(text)), answer, { needsEveryPart })).toBe(true);
  });
  fc.assert(property, { seed: 25, numRuns: 1000 });
});

test.each([
  ['किताब', ['कि', 'ता', 'ब']],
  ['한국어', ['한', '국', '어']],
  ['كِتاب', ['كِ', 'ت', 'ا', 'ب']],
  ['le thé', ['l', 'e', 't', 'h', 'é']],
])('the tiles of %s are its whole letters, and spare ones', (text, letters) => {
  const tiles = tilesFor(text, ['uvwxyz', 'qrs'], 'seed');
  expect(tiles).toHaveLength(10);
  expect(tiles.filter((tile) => !/[q-su-z]/.test(tile)).sort()).toEqual(letters.toSorted());
});

test('the special letters are those beyond a to z', () => {
  expect(specialLetters(['Äpfel', 'niño', 'łódź', '猫', 'Bär'], {})).toEqual([...'äłñóź']);
});

test.each([
  ['der hunt', 'der Hund', 'der hun[t]', 'der Hun[d]'],
  ['schon', 'hübsch, schön', 'sch[o]n', 'sch[ö]n'],
  ['frend', 'friend (n.)', 'frend', 'fr[i]end'],
  ['कताब', 'किताब', '[क]ताब', '[कि]ताब'],
])('%s differs from %s as %s and %s', (typed, answer, ...expected) => {
  const marked = (stretches) => stretches.map(({ text, differs }) => (differs ? `[${text}]` : text)).join('');
  expect(Object.values(differences(typed, answer, {})).map(marked)).toEqual(expected);
});
