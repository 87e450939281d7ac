import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../games/lists.ts';
import { tidy } from '../entry.ts';
import { textsOf } from '../testing.ts';
import { readList } from './read.ts';
import { writeList } from './write.ts';

const WORDS = ['el río/river', 'la nube/cloud', 'pequeño/small, little'];
const ROWS = WORDS.map((pair) => pair.split('/'));
const lines = (write, end = '\n') => ROWS.map(([one, other], index) => write(one, other, index + 1)).join(end);
const TABS = lines((one, other) => `${one}\t${other}`);
const read = (text, chosen) => textsOf(readList(text, chosen).entries);

test.each(
  Object.entries({
    tabs: TABS,
    'Windows line ends and a byte order mark': `\ufeff${TABS.replaceAll('\n', '\r\n')}\r\n`,
    'old Mac line ends': TABS.replaceAll('\n', '\r'),
    'separate accents and no-break spaces': TABS.normalize('NFD').replaceAll(' ', '\u00a0'),
    'empty rows and columns': lines((one, other) => `; ${one} ;;${other};`, '\n;;;\n \n'),
    'quoted commas': lines((one, other) => `"${one}","${other}"`),
    'a line break in a cell': TABS.replace('la nube', '"la\nnube"'),
    'equals signs': lines((one, other) => `${one} = ${other}`),
    'a Markdown table': `| Term | Definition |\n|---|:---|\n${lines((one, other) => `| ${one} | ${other} |`)}`,
    'numbers and dashes': lines((one, other, row) => `${row}) ${one} - ${other}`),
    'dashes of two kinds': lines((one, other, row) => `${one} ${row === 2 ? '–' : '-'} ${other}`),
    'a word processor’s numbers': lines((one, other, row) => `${row}.\t${one} – ${other}`),
    bullets: lines((one, other) => `•\t${one} – ${other}`),
    'a column of numbers': lines((one, other, row) => `${row}\t${one}\t${other}`),
    'Quizlet’s semicolons between the rows': TABS.replaceAll('\n', ';'),
    'a heading': `Front\tBack\n${TABS}`,
    'a third column': lines((one, other) => `${one}\t${other}\tnoun`),
    'a page column first': `Page;Spanish;English\n${lines((one, other) => `7;${one};${other}`)}`,
    'Anki’s colon': `#separator:Colon\n${lines((one, other) => `${one}:${other}`)}`,
    'a terminal’s colours': lines((one, other) => `\x1b[32m${one}\x1b[0m\t${other}\0`),
    'Excel’s separator line': `sep=;\n${lines((one, other) => `${one};${other}`)}`,
    Anki: `#separator:Pipe\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5\n${lines(
      (one, other) => `Basic|Spanish|<i>${one.replace(' ', '<br>')}</i>[sound:a.mp3]|"<p class=""a"">${other}</p>"|tag`,
    )}`,
  }),
)('a list with %s gives its three entries, and leaves nothing out', (_, text) => {
  expect(read(text)).toEqual(WORDS);
  expect(readList(text).leftOut).toEqual([]);
});

test('a title that holds the separator is told from the numbered rows below it', () => {
  const list = readList(`Unit 3 - Nature\n${lines((one, other, row) => `${row}. ${one} - ${other}`)}`);
  expect(textsOf(list.entries)).toEqual(WORDS);
  expect(list).toMatchObject({ title: 'Unit 3 - Nature', leftOut: [{ row: 1, reason: 'oneSide' }] });
});

test('the separator is the first that splits four fifths as many rows as the best', () => {
  const list = (tabbed) => range(5).map((row) => `go, went ${row}${row < tabbed ? '\tgehen' : ''}`);
  expect(readList(list(4).join('\n')).separator).toBe('\t');
  expect(readList(list(3).join('\n')).separator).toBe(',');
  expect(read('a;b,c', { separator: ',' })).toEqual(['a;b/c']);
});

test('each row that is left out is named, with its number and the reason', () => {
  const list = readList(
    `Weather\n\n${TABS}\nla nube\tcloud\nsolo\t\n${'x'.repeat(81)}\tlong\n${'👨‍👩‍👧'.repeat(80)}\tfits`,
  );
  expect(list.leftOut).toEqual([
    { row: 1, text: 'Weather', reason: 'oneSide' },
    { row: 6, text: 'la nube · cloud', reason: 'repeat' },
    { row: 7, text: 'solo', reason: 'oneSide' },
    { row: 8, text: `${'x'.repeat(81)} · long`, reason: 'tooLong' },
  ]);
  expect(list).toMatchObject({ title: 'Weather', entries: { length: 4 } });
});

test.each([
  ['Spanish\tEnglish', ['es', 'en']],
  ['español\tEnglisch', ['es', 'en']],
  ['ES\tTranslation', ['es', undefined]],
  ['Unit 2\t\tMay\nSpanish\tPolski', ['es', 'pl']],
  ['#columns:Latin\tFrench', ['la', 'fr']],
])('%j is a heading', (heading, languages) => {
  expect(read(`${heading}\n${TABS}`)).toEqual(WORDS);
  expect(readList(`${heading}\n${TABS}`).languages).toEqual(languages);
});

test.each(['Deutsch/German', 'Wort/word', 'es/is'])('%s is an entry, though it looks like a heading', (pair) => {
  expect(read(`${pair.replace('/', '\t')}\n${TABS}`)).toEqual([pair, ...WORDS]);
});

test('the heading and the columns can be chosen', () => {
  expect(read(TABS, { hasHeading: true })).toEqual(WORDS.slice(1));
  expect(read('front\tback', { hasHeading: false })).toEqual(['front/back']);
  expect(read('go\twent\tgone', { columns: [2, 0] })).toEqual(['gone/go']);
  expect(readList('Word\t\tMeaning\tPage\nsol\t\tsun\t3').offered.map(({ name }) => name)).toEqual([
    'Word',
    'Meaning',
    'Page',
  ]);
});

test.each([
  [['3. Mai/3 May', '9. Juni/9 June', '24. Juli/24 July']],
  [['1./erste', '2./zweite']],
  [['1.5/one and a half', '2.5/two and a half']],
  [['1. Gang/first gear', 'Bremse/brake']],
  [['<b>x</b>/=1+1', '李娜/كلب', "R&amp;D/'=1"]],
  [['"Hello" she said/Hallo', 'sun/Sonne', '"open/offen', 'moon/Mond']],
])('%j stays as typed', (pairs) => {
  expect(read(pairs.map((pair) => pair.replace(/(?<!<)\//, '\t')).join('\n'))).toEqual(pairs);
});

test('a list past a limit is refused', () => {
  const list = (rows) => range(rows).reduce((text, row) => `${text}w${row}\t${row}\n`, '');
  expect(readList(list(2000)).entries).toHaveLength(2000);
  expect(readList(list(2001))).toEqual({ refusal: 'tooMany' });
  expect(readList('a\n'.repeat(20_001))).toEqual({ refusal: 'tooMany' });
  expect(readList(`a\t${'ü'.repeat(2_500_000)}`)).toEqual({ refusal: 'tooLarge' });
});

test('an exported list reads back as the same entries', () => {
  const unit = fc.constantFrom('a', 'ü', '李', ' ', '"', '#', ',', ';', '=', '|', '<b>', ' - ', '#html:true');
  // A dash before every row would be a bullet.
  const text = fc
    .string({ unit, minLength: 1, maxLength: 6 })
    .map((typed) => tidy(`${typed}z`))
    .filter((typed) => !typed.startsWith('-'));
  const lists = fc.uniqueArray(fc.tuple(text, text), { minLength: 1, selector: (row) => row.join('\t') });
  fc.assert(
    fc.property(lists, (rows) => {
      const { entries } = readList(writeList(rows));
      expect(entries.map(({ sides }) => sides.map((side) => side.text))).toEqual(rows);
    }),
  );
  expect(
    writeList([
      ['<b>x</b>', '=1+1'],
      ['say "hi"', '#1'],
    ]),
  ).toBe('<b>x</b>\t=1+1\nsay "hi"\t"#1"\n');
});
