import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidy } from '../entry.ts';
import { linesOf, read } from './testing.ts';
import { writeList, writePlainList } from './write.ts';

const textOf = (...units) =>
  fc
    .string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 5 })
    .map(tidy)
    .filter(Boolean);
const decksOf = (...texts) =>
  fc.uniqueArray(fc.tuple(...texts), { minLength: 1, maxLength: 8, selector: ([one, other]) => `${one}\t${other}` });

const PROSE = [
  'ab',
  'ü',
  '李',
  'كل',
  '7',
  ' ',
  '"',
  ',',
  ', ',
  ';',
  '; ',
  '=',
  ':',
  '|',
  ' - ',
  '(',
  '<b>',
  '→',
  'word',
];
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const lines = (write) => (rows) => rows.map(([one, other], place) => write(one, other, place + 1)).join('\n');
const between = (sign) => lines((one, other) => one + sign + other);

/** How each form is written, and its file's name. */
const FORMS = {
  ...Object.fromEntries(['\t', '::', ' => ', '|', '=', ' - ', ': ', ';', ','].map((sign) => [sign, [between(sign)]])),
  CSV: [lines((one, other) => `${quoted(one)},${quoted(other)}`), 'a.csv'],
  'CSV with more columns': [
    (rows) => `Word;Meaning;Note\n${lines((a, b) => [a, b, b + a].map(quoted).join(';'))(rows)}`,
    'a.csv',
  ],
  numbered: [(rows) => `Title\n\n${lines((one, other, row) => `${row}. ${one} – ${other}`)(rows)}`],
  'a Markdown table': [
    (rows) => `|Word|Meaning|\n|-|-|\n${lines((a, b) => `|${a}|${b}|`)(rows).replaceAll('<', '&lt;')}`,
  ],
  Anki: [(rows) => `#html:true\n${lines((a, b) => `${quoted(a)}\t${quoted(b)}`)(rows).replaceAll('<', '&lt;')}`],
  'one line': [(rows) => between(',')(rows).replaceAll('\n', ';')],
  'a spelling list': [lines((one, other) => `${one}\n${other}`)],
};

/** Gives each word a letter of its own, so that a loss cannot hide behind another word. */
function marked(rows) {
  let next = 0xa000;
  return rows.map((row) =>
    row.map((text) => text.replace(/[\p{L}\d]+(?!>)/gu, (word) => word + String.fromCharCode(next++))),
  );
}

/** The words of the rows that a list neither shows nor names. A column that is named as unused counts with all it holds. */
function lostFrom(rows, text, file?) {
  const list = read(text, file);
  const unused = list.layouts.flatMap(({ offered }) => offered.filter(({ isUsed }) => !isUsed));
  const ofColumns = unused.map(({ place }) => read(text, file, { tables: [{ columns: { sides: [place, place] } }] }));
  const named = [list, ...ofColumns].flatMap((one) => [...linesOf(one), ...one.leftOut.map((row) => row.text)]);
  const shown = [...named, ...list.layouts.map(({ heading }) => heading)].join();
  const words = rows.flat().flatMap((side) => side.match(/[\p{L}\d]+/gu) ?? []);
  return list.question ? [] : words.filter((word) => !shown.includes(word));
}

test.each(Object.entries(FORMS))('written with %j, no text is dropped in silence', (_, [write, file]) => {
  fc.assert(
    fc.property(decksOf(textOf(...PROSE), textOf(...PROSE)).map(marked), (rows) => {
      expect(lostFrom(rows, write(rows), file)).toEqual([]);
    }),
  );
});

test('that check notices a lost row', () => {
  expect(
    lostFrom(
      [
        ['sol', 'sun'],
        ['mar', 'sea'],
      ],
      'sol\tsun',
    ),
  ).toEqual(['mar', 'sea']);
});

const pairsOf = ({ entries }) => entries.map(({ sides }) => sides.map(({ text }) => text));

test.each(Object.entries(FORMS).slice(0, -1))('written with %j, plain words read back exactly', (_, [write, file]) => {
  const word = textOf('ab', 'ü', '李', 'كل', ' ', "'", '?');
  fc.assert(fc.property(decksOf(word, word), (rows) => void expect(pairsOf(read(write(rows), file))).toEqual(rows)));
});

test('an exported list reads back the same, whatever it holds', () => {
  const text = textOf(
    ...PROSE,
    '#',
    '#html:true',
    'sep=;',
    '1. ',
    '- ',
    '---',
    '[sound:a]',
    '{{c1::a}}',
    '&amp;',
    'answer',
  );
  const decks = decksOf(
    text,
    text,
    fc.option(
      text.map((note) => `${note}!`),
      { nil: undefined },
    ),
  );
  fc.assert(
    fc.property(decks, (rows) => {
      const list = read(writeList('My words', rows, [undefined, 'pt-BR']));
      expect(list.entries.map(({ sides, note }) => [...sides.map((side) => side.text), note])).toEqual(rows);
      expect(list).toMatchObject({ title: 'My words', languages: [undefined, 'pt-BR'], leftOut: [] });
    }),
    { numRuns: 500, examples: [[[['question', 'answer', undefined]]]] },
  );
});

test('the plain form has two bare columns', () => {
  expect(writePlainList([['"a"', '#1', 'a note']])).toBe('"a"\t#1\n');
});
