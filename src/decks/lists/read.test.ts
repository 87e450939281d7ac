import { describe, expect, test } from 'vitest';
import { range } from '../../games/lists.ts';
import { linesOf, read } from './testing.ts';

const WORDS = ['el río / river', 'la nube / cloud', 'pequeño / small, little'];
const ROWS = WORDS.map((pair) => pair.split(' / '));
const lines = (write, end = '\n') => ROWS.map(([one, other], index) => write(one, other, index + 1)).join(end);
const TABS = lines((one, other) => `${one}\t${other}`);

/** Each example is a list, the entries that it gives with no question, and perhaps its file's name. */
function examples(table) {
  test.each(Object.entries(table))('%s', (_, [text, entries, file]) => {
    expect(linesOf(read(text, file))).toEqual(entries);
    expect(read(text, file).question).toBeUndefined();
  });
}

describe('splitting', () => {
  const SIGNS = [
    '\t',
    '::',
    ' :: ',
    ' => ',
    '->',
    ' → ',
    '|',
    '｜',
    '=',
    '＝',
    ' - ',
    ' – ',
    ' — ',
    ' -- ',
    ': ',
    '：',
    ';',
    '؛',
    ',',
  ];

  test.each(SIGNS)('at %j', (sign) => {
    const list = read(lines((one, other) => one + sign + other));
    expect([linesOf(list), list.leftOut, list.question]).toEqual([WORDS, [], undefined]);
  });

  examples({
    'Windows line ends and a byte order mark': [`\ufeff${TABS.replaceAll('\n', '\r\n')}\r\n`, WORDS],
    'old Mac line ends': [TABS.replaceAll('\n', '\r'), WORDS],
    'separate accents and no-break spaces': [TABS.normalize('NFD').replaceAll(' ', '\u00a0'), WORDS],
    'empty rows and columns': [lines((one, other) => `; ${one} ;;${other};`, '\n;;;\n \n'), WORDS],
    'quoted commas': [lines((one, other) => `"${one}", "${other}"`), WORDS],
    'dashes of two kinds': [lines((one, other, row) => `${one} ${row === 2 ? '–' : '-'} ${other}`), WORDS],
    'tabs that line the sides up': [lines((one, other, row) => one + '\t'.repeat(row) + other), WORDS],
    'Quizlet’s semicolons between the rows': [TABS.replaceAll('\n', ';'), WORDS],
    'Anki’s colon': [`#separator:Colon\n${lines((one, other) => `${one}:${other}`)}`, WORDS],
    'Excel’s separator line': [`sep=;\n${lines((one, other) => `${one};${other}`)}`, WORDS],
    'a terminal’s colours': [lines((one, other) => `\x1b[32m${one}\x1b[0m\t${other}\0`), WORDS],
    'sums in a CSV': ['10 - 3,7\n2 × 4 =,8', ['10 - 3 / 7', '2 × 4 = / 8'], 'sums.csv'],
    'sums that are typed': ['10 - 3 = 7\n9 - 5 = 4', ['10 - 3 / 7', '9 - 5 / 4']],
    divisions: ['6 : 2 = 3\n8 : 2 = 4', ['6 : 2 / 3', '8 : 2 / 4']],
    'decimal commas': ['1/2;0,5\n1/4;0,25', ['1/2 / 0,5', '1/4 / 0,25'], 'halves.csv'],
    'prose after a dash': [
      'ir - to go; to leave\nver - to see; to look',
      ['ir / to go; to leave', 'ver / to see; to look'],
    ],
    'a second dash': ['o - or - either\ny - and\npero - but', ['o / or - either', 'y / and', 'pero / but']],
    'a comma of prose on either side': [
      'el pez, los peces,fish\nir,go, leave',
      ['el pez, los peces / fish', 'ir / go, leave'],
    ],
    'a comma of prose alone': ['sol, sun\nluna, moon', ['sol / sun', 'luna / moon']],
    'times and addresses': ['8:15 : quarter past\nweb: http://a.b', ['8:15 / quarter past', 'web / http://a.b']],
    'Chinese commas': ['狗、犬，dog\n猫,cat', ['狗、犬 / dog', '猫 / cat']],
    'a semicolon of prose on one line': ['sol,sun;ir,go; leave;mar,sea', ['sol / sun', 'ir / go; leave', 'mar / sea']],
    'quotation marks of both kinds': [
      '"Hola" dijo\tsaid hello\nir\t"to go\nto leave"\n"abierto\topen',
      ['"Hola" dijo / said hello', 'ir / to go; to leave', '"abierto / open'],
    ],
    'a spelling list': ['Week 3: silent letters\nknee\nwrist', ['knee / knee', 'wrist / wrist']],
    'a spelling list on one line': ['to, too, two, tow', ['to / to', 'too / too', 'two / two', 'tow / tow']],
    'a spelling list from a spreadsheet': ['Words;\nknee;\nwrist;', ['knee / knee', 'wrist / wrist'], 'a.csv'],
  });

  test('two readings that fit equally are both shown, until one is chosen', () => {
    const text = '10 - 3,7\n9 - 4,5';
    const asked = read(text).question.map(({ separator, first }) => [separator, linesOf({ entries: first })]);
    expect(asked).toEqual([
      [' - ', ['10 / 3,7', '9 / 4,5']],
      [',', ['10 - 3 / 7', '9 - 4 / 5']],
    ]);
    expect(read(text, undefined, { separator: ',' }).question).toBeUndefined();
  });

  test('any sign can be typed as the separator, and one that is not there gives no spelling list', () => {
    expect(linesOf(read('a*+b\nc*+d', undefined, { separator: '*+' }))).toEqual(['a / b', 'c / d']);
    expect(read(TABS, undefined, { separator: ';' }).entries).toEqual([]);
  });
});

describe('numbering and titles', () => {
  examples({
    numbers: [lines((one, other, row) => `${row}) ${one} - ${other}`), WORDS],
    'a word processor’s numbers': [lines((one, other, row) => `${row}.\t${one} – ${other}`), WORDS],
    bullets: [lines((one, other) => `•\t${one} – ${other}`), WORDS],
    'dashes as bullets': [lines((one, other) => `  - ${one} - ${other}`), WORDS],
    'a title among numbered rows': ['1. sol - sun\nAt night - outside\n2. luna - moon', ['sol / sun', 'luna / moon']],
    'a unit’s title': [`Unit 3\tNature\n${TABS}`, WORDS],
    'a title in Markdown': [`# Nature - words\n${lines((one, other) => `${one} - ${other}`)}`, WORDS],
    'a title of two cells, set apart': ['5b;Mrs Ek;\n;;\nsol;sun;1\nmar;sea;1', ['sol / sun', 'mar / sea'], 'a.csv'],
    dates: ['3. Mai\t3 May\n9. Juni\t9 June', ['3. Mai / 3 May', '9. Juni / 9 June']],
    ordinals: ['1.\terste\n2.\tzweite', ['1. / erste', '2. / zweite']],
    decimals: ['1.5\ta\n2.5\tb', ['1.5 / a', '2.5 / b']],
    'one number': ['1. Gang\tfirst gear\nBremse\tbrake', ['1. Gang / first gear', 'Bremse / brake']],
  });

  test('the numbers can be kept', () => {
    const list = read('1. Mai\tMay 1\n2. Mai\tMay 2', undefined, { tables: [{ dropsNumbering: false }] });
    expect(linesOf(list)).toEqual(['1. Mai / May 1', '2. Mai / May 2']);
  });
});

describe('the heading', () => {
  test.each([
    ['Front\tBack', [undefined, undefined]],
    ['Spanish\tEnglish', ['es', 'en']],
    ['español\tEnglisch', ['es', 'en']],
    ['ES\tTranslation:', ['es', undefined]],
    ['ID\tEN', ['id', 'en']],
    ['Spanish word\tMeaning (English)', ['es', 'en']],
    ['单词\t释义', [undefined, undefined]],
    ['Class 5b\tMay\nSpanish\tPolski', ['es', 'pl']],
    ['#columns:Latin\tFrench', ['la', 'fr']],
  ])('%j is one', (heading, languages) => {
    const list = read(`${heading}\n${TABS}`);
    expect([linesOf(list), list.languages]).toEqual([WORDS, languages]);
  });

  test.each(['Deutsch / German', 'Wort / word', 'es / is', 'Seite / page'])('%s is an entry', (pair) => {
    expect(linesOf(read(`${pair.replace(' / ', '\t')}\n${TABS}`))).toEqual([pair, ...WORDS]);
  });

  examples({
    'over row numbers': ['Pos.;Fluss;Mündung\n1;Elbe;Nordsee\n2;Oder;Ostsee', ['Elbe / Nordsee', 'Oder / Ostsee']],
    'of each Markdown table': [
      '|Río|Mar|\n|-|-|\n|Ebro|Med|\n\n|Río|Mar|\n|:--|--:|\n|Miño|Atl|',
      ['Ebro / Med', 'Miño / Atl'],
    ],
    'never in Anki’s files': ['#separator:tab\nquestion\tanswer', ['question / answer']],
  });

  test('it can be chosen', () => {
    expect(linesOf(read(TABS, undefined, { tables: [{ hasHeading: true }] }))).toEqual(WORDS.slice(1));
    expect(linesOf(read('front\tback', undefined, { tables: [{ hasHeading: false }] }))).toEqual(['front / back']);
  });
});

describe('the columns', () => {
  examples({
    'row numbers': [lines((one, other, row) => `${row}\t${one}\t${other}`), WORDS],
    'an ID': [`ID,Spanish,English\n${lines((one, other, row) => `${7 * row},${one},"${other}"`)}`, WORDS, 'a.csv'],
    'pages first': [`Page;Spanish;English\n${lines((one, other) => `7;${one};${other}`)}`, WORDS],
    'a named reading': ['kanji,kana,meaning\n山,やま,mountain', ['山 / mountain # やま'], 'a.csv'],
    'a reading with no heading': ['山\tshān\tmountain\n水\tshuǐ\twater', ['山 / mountain # shān', '水 / water # shuǐ']],
    'an example': ['Example;Word;Meaning\nHace sol.;sol;sun', ['sol / sun # Hace sol.']],
    'a sparse column': ['sol\t\tsun\nmano\tf.\thand\nmar\t\tsea', ['sol / sun', 'mano / hand # f.', 'mar / sea']],
    'a row without its last comma': ['sol,sun,\nmano,hand,f.\nmar,sea', ['sol / sun', 'mano / hand # f.', 'mar / sea']],
    'even dashes': ['go - went - gone\nsee - saw - seen', ['go / went # gone', 'see / saw # seen']],
    'rows that end early': [
      'word,meaning,note\nsol,sun\nmar,sea\nmano,hand,f.',
      ['sol / sun', 'mar / sea', 'mano / hand # f.'],
    ],
    'those that Anki names': [
      `#separator:Pipe\n#notetype column:1\n#deck column:2\n#tags column:5\n${lines((one, other) => `Basic|Es|${one}|${other}|tag`)}`,
      WORDS,
    ],
  });

  test('they can be chosen, and those left over are named', () => {
    const list = read('Word\t\tMeaning\tPage\nsol\t\tsun\t3', undefined, { tables: [{ columns: { sides: [3, 0] } }] });
    expect(linesOf(list)).toEqual(['3 / sol']);
    expect(list.layouts[0].offered.filter(({ isUsed }) => !isUsed)).toMatchObject([{ name: 'Meaning' }]);
  });

  test.each([
    ['犬\tdog\nねこ\tcat', 'ja'],
    ['개\tdog\n고양이\tcat', 'ko'],
    ['狗\tdog\n猫\tcat', undefined],
    ['α\talpha\nβ\tbeta', undefined],
  ])('the script of %j shows %s', (text, language) => {
    expect(read(text).languages).toEqual([language, undefined]);
  });
});

describe('cleaning', () => {
  const anki = (rows) => `#separator:tab\n#html:true\n${rows}`;

  examples({
    'markup in a few rows': [
      '<b>x</b>\t=1+1\n李娜\tكلب\nR&amp;D\t*a*',
      ['<b>x</b> / =1+1', '李娜 / كلب', 'R&amp;D / *a*'],
    ],
    'markup in most rows': [
      '<b>sol</b>\tsun\nir\tgo<br>leave\nR&amp;D\tI+D',
      ['sol / sun', 'ir / go; leave', 'R&D / I+D'],
    ],
    Markdown: [
      '---\ntitle: One\n---\n**sol** - [sun](http://a.b)\n***\n3 * 4 - `12`',
      ['sol / sun', '3 * 4 / 12'],
      'a.md',
    ],
    'scripts and styles': [anki('<script>a()</script>sol\t<style>p{}</style><img onerror=a()>sun'), ['sol / sun']],
    'ruby, powers and formulas': [
      anki('<ruby>山<rt>やま</rt></ruby>\t10<sup>-2</sup> H<sub>2</sub>O'),
      ['山 / 10⁻² H₂O # やま'],
    ],
    'a back that repeats the front': [anki('sol\t"sol\n\n<hr id=""answer"">\n\nsun"'), ['sol / sun']],
    gaps: [
      anki('El {{c1::sol::star}} y la {{c2::luna}}.\textra\n{{c1::a {{c2::b}}}} c\t'),
      ['El … y la luna. / sol # star; extra', 'El sol y la …. / luna # extra', '… c / a b', 'a … c / b'],
    ],
    'a missing picture’s description': [anki('<img src="a.jpg" alt="A sun">\tsol'), ['A sun / sol']],
  });

  test('the markup can be kept', () => {
    const list = read(anki('<b>sol</b>\tsun'), undefined, { tables: [{ dropsMarkup: false }] });
    expect(linesOf(list)).toEqual(['<b>sol</b> / sun']);
  });

  test('a text export says that its pictures are missing', () => {
    expect(read(anki('<img src="a.jpg">\tsol\nmar\tsea'))).toMatchObject({
      lacksMedia: true,
      leftOut: [{ row: 3, text: 'a.jpg · sol', reason: 'noMedia' }],
    });
  });
});

describe('what is left out', () => {
  test('each row is named, with its number and the reason', () => {
    const long = 'x'.repeat(401);
    const list = read(
      `Weather\n\nl'eau\twater\ta\nl’eau\twater\tb\nsolo\t\n${long}\tlong\n<!-- aside -->\nmar\tsea\t${long}\n${'👨‍👩‍👧'.repeat(400)}\tfits`,
    );
    expect(list.leftOut).toEqual([
      { row: 1, text: 'Weather', reason: 'title' },
      { row: 4, text: 'l’eau · water', reason: 'repeat' },
      { row: 5, text: 'solo', reason: 'oneSide' },
      { row: 6, text: `${long} · long`, reason: 'tooLong' },
      { row: 7, text: '<!-- aside -->', reason: 'comment' },
      { row: 8, text: long, reason: 'longNote' },
    ]);
    expect(list).toMatchObject({ title: 'Weather', entries: [{ note: 'a; b' }, {}, {}] });
  });

  test('a list far past a limit is refused', () => {
    expect(read(range(10_000).reduce((text, row) => `${text}w${row}\t${row}\n`, '')).entries).toHaveLength(10_000);
    expect(() => read('a\n'.repeat(50_001))).toThrow('tooMany');
    expect(() => read(`a\t${'ü'.repeat(2_500_000)}`)).toThrow('tooLarge');
  });
});
