import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readBook } from '../read.ts';
import { Refusal } from '../refusal.ts';
import { linesOf, open } from '../testing.ts';
import { CLOZE, packageOf, zipOf, zstdOf } from './testing.ts';

/** Saved by LibreOffice. */
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const bytesOf = (text) => new TextEncoder().encode(text);
const readFile = async (bytes, choices?) => readBook(await open(await bytes), choices);

describe.each(['words.xlsx', 'words.ods'])('%s', (name) => {
  test('opens on its first sheet of pairs', async () => {
    const list = await readFile(sample(name));
    expect(linesOf(list)).toEqual([
      'el río / river # El río es largo.',
      'la nube / cloud',
      'pequeño / small; little',
      'hotel / hotel',
    ]);
    expect(list).toMatchObject({ parts: ['Nature', 'Figures', 'About'], languages: ['es', 'en'], title: 'Unit 2' });
  });

  test('gives dates and numbers as they are shown', async () => {
    expect(linesOf(await readFile(sample(name), { part: 1 }))).toEqual([
      'Moon landing / 20 July 1969',
      'A quarter / 25%',
      'Pi / 3.14',
      'Breakfast / 7:30',
      'Three quarters / 3/4',
      'A sum / 0.3',
      '2³ / 8',
    ]);
  });
});

test('Excel’s built-in formats follow the reader’s country, and a workbook may count from 1904', async () => {
  const row = (name, cell) => `<x:row><x:c t="inlineStr"><x:is><x:t>${name}</x:t></x:is></x:c>${cell}</x:row>`;
  const workbook = zipOf({
    'xl/workbook.xml': '<workbook><workbookPr date1904="1"/><sheet name="A" r:id="a"/></workbook>',
    'xl/_rels/workbook.xml.rels': '<all><Relationship Id="a" Target="/xl/a.xml"/></all>',
    'xl/styles.xml': '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>',
    'xl/a.xml': `<x:sheetData>${row('day', '<x:c s="1"><x:v>1</x:v></x:c>')}${row('half', '<x:c><x:v>0.5</x:v></x:c>')}</x:sheetData>`,
  });
  expect(linesOf(readBook(await open(workbook, 'de-DE')))).toEqual(['day / 02.01.1904', 'half / 0,5']);
  expect(linesOf(readBook(await open(workbook, 'en-US')))).toEqual(['day / 1/2/1904', 'half / 0.5']);
});

describe.each(['docx', 'odt'])('a .%s', (extension) => {
  test('gives its tables as one list, and names the text around them', async () => {
    const list = await readFile(sample(`table.${extension}`));
    expect(linesOf(list)).toEqual(['el río / river', 'pequeño / small; little', '2³ / eight']);
    expect(list.leftOut.map(({ text }) => text)).toEqual(['Nature - words', 'Learn these too']);
    expect(list.languages).toEqual(['es', 'en']);
  });

  test('gives its numbered lines', async () => {
    const list = await readFile(sample(`lines.${extension}`));
    expect(linesOf(list)).toEqual(['el río / river', 'la nube / cloud', 'pequeño / small, little']);
    expect(list.leftOut).toMatchObject([{ reason: 'title' }]);
  });
});

const NOTES = [
  { deck: 'Spanish::Unit 10', fields: ['<b>el sol</b>[sound:sol.mp3]', 'sun'] },
  { deck: 'Spanish::Unit 2', type: CLOZE, fields: ['La {{c1::luna}} es {{c2::blanca}}.', 'At night'] },
  { deck: 'Spanish::Unit 2', fields: ['<img src="a%20cloud.png">', 'la nube'] },
  { deck: 'Spanish::Unit 2', fields: ['[sound:mar.mp3]', 'sea'] },
];
const MEDIA = { 'sol.mp3': bytesOf('sol'), 'a cloud.png': bytesOf('cloud'), 'mar.mp3': bytesOf('mar') };

describe.each(['anki2', 'anki21', 'anki21b'])('a package of the format %s', (format) => {
  test('gives its notes, gaps, pictures and sounds', async () => {
    const book = await open(await packageOf(NOTES, { format, media: MEDIA }));
    expect(linesOf(readBook(book))).toEqual([
      'el sol (sol.mp3) / sun',
      'La … es blanca. / luna # At night',
      'La luna es …. / blanca # At night',
      '<a%20cloud.png> / la nube',
      '(mar.mp3) / sea',
    ]);
    const picture = await book.media.get('a%20cloud.png')();
    expect([picture.type, await picture.text()]).toEqual(['image/png', 'cloud']);
  });

  test('offers its decks', async () => {
    const list = await readFile(packageOf(NOTES, { format }), { part: 2 });
    expect(list).toMatchObject({ parts: ['Spanish', 'Spanish::Unit 2', 'Spanish::Unit 10'], title: 'Unit 10' });
    expect([linesOf(list), list.lacksMedia]).toEqual([['el sol / sun'], true]);
  });
});

test('the fields are guessed from the first card, and can be chosen', async () => {
  const type = {
    name: 'Japanese',
    fields: ['Index', 'Sentence Audio', 'English', 'Reading', 'Kanji', 'Audio', 'Sentence'],
    card: ['{{#Index}}{{Index}} {{furigana:Kanji}}{{/Index}}', '{{Kanji}} {{Reading}} {{Audio}} {{English}}'],
  };
  const fields = ['1', '[sound:mar.mp3]', 'mountain', 'やま', '山', '[sound:sol.mp3]', '山です'];
  const bytes = await packageOf([{ type, fields }], { media: MEDIA });
  expect(linesOf(await readFile(bytes))).toEqual(['山 (sol.mp3) / mountain # やま']);
  const chosen = await readFile(bytes, { tables: [{ columns: { sides: [6, 2] } }] });
  expect(linesOf(chosen)).toEqual(['山です (mar.mp3) / mountain']);
});

test('a picture is the side where its text only asks about it, and can be chosen where it is not', async () => {
  const media = { 'a.png': bytesOf('a'), 'b.png': bytesOf('b') };
  const notes = (...texts) => texts.map((text, at) => ({ fields: [`${text}<img src="${'ab'[at]}.png">`, `x${at}`] }));
  expect(linesOf(await readFile(packageOf(notes('Who?', 'Who?'), { media })))).toEqual([
    '<a.png> / x0 # Who?',
    '<b.png> / x1 # Who?',
  ]);
  const named = await packageOf(notes('sol', 'mar'), { media });
  expect(linesOf(await readFile(named))).toEqual(['sol / x0', 'mar / x1']);
  const chosen = await readFile(named, { tables: [{ columns: { sides: [2, 0] } }] });
  expect(linesOf(chosen)).toEqual(['<a.png> / sol', '<b.png> / mar']);
});

test('a note has the same id in a newer copy', async () => {
  const note = { guid: 'same', fields: ['sol', 'sun'] };
  const [old] = (await readFile(packageOf([note]))).entries;
  const newer = await readFile(packageOf([{ fields: ['mar', 'sea'] }, { ...note, fields: ['el sol', 'the sun'] }]));
  expect(newer.entries.map(({ id }) => id === old.id)).toEqual([false, true]);
});

describe('what cannot be read is refused, with the cause', () => {
  const ODS = 'application/vnd.oasis.opendocument.spreadsheet';
  const manifest = (content) => ({ mimetype: ODS, 'META-INF/manifest.xml': `<manifest>${content}</manifest>` });

  function changed(zip, change) {
    const bytes = Buffer.from(zip);
    change(bytes, bytes.indexOf('PK\x01\x02'));
    return bytes;
  }

  const zeros = () => zipOf({ 'collection.anki2': new Uint8Array(20e6) });
  const row = '<table-row number-rows-repeated="999999999"><table-cell><p>a</p></table-cell></table-row>';

  test.each([
    ['cut off', () => sample('words.xlsx').subarray(0, 3000), 'damaged'],
    ['no database', () => zipOf({ 'collection.anki2': 'words' }), 'damaged'],
    ['half a sheet', () => zipOf({ ...manifest(''), 'content.xml': '<table><table-row>' }), 'damaged'],
    ['some other zip', () => zipOf({ 'holiday.jpg': 'x' }), 'otherKind'],
    ['a zip’s password', () => changed(zipOf({ a: 'x' }), (bytes, list) => (bytes[list + 8] |= 1)), 'encrypted'],
    ['LibreOffice’s password', () => zipOf(manifest('<encryption-data/>')), 'encrypted'],
    ['zeros', zeros, 'inflates'],
    [
      'zeros that hide their size',
      () => changed(zeros(), (bytes, list) => bytes.writeUInt32LE(9, list + 24)),
      'damaged',
    ],
    ['a gigabyte in Zstandard', () => zipOf({ 'collection.anki21b': zstdOf([], 8000) }), 'inflates'],
    ['a row repeated for ever', () => zipOf({ ...manifest(''), 'content.xml': `<table>${row}</table>` }), 'tooMany'],
    ['no notes', () => packageOf([]), 'empty'],
  ])('%s', async (_, make, reason) => {
    await expect(open(await make())).rejects.toMatchObject({ reason });
  });
});

test('whatever the damage, the reader answers or refuses', async () => {
  const packages = ['anki2', 'anki21b'].map((format) => packageOf(NOTES, { format, media: MEDIA }));
  const files = [...(await Promise.all(packages)), ...['words.xlsx', 'words.ods', 'table.docx'].map(sample)];
  const hits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const outcomes = new Set();

  function damaged(bytes, changes) {
    const copy = Uint8Array.from(bytes);
    const filled = [...copy.keys()].filter((place) => copy[place]);
    for (const [place, byte] of changes) copy[filled[place % filled.length]] = byte;
    return copy;
  }

  /** Damage from before it was zipped passes the zip's own check. */
  function damagedInside(file, changes) {
    const isRead = (name) => /^collection|^media|content|document\.xml$|sheet2|strings/i.test(name);
    const parts = Object.entries(unzipSync(file));
    return zipOf(
      Object.fromEntries(parts.map(([name, bytes]) => [name, isRead(name) ? damaged(bytes, changes) : bytes])),
      0,
    );
  }

  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...files),
      fc.constantFrom(damaged, damagedInside),
      hits,
      async (file, harm, changes) => {
        const book = await open(harm(file, changes)).catch((refusal) => void expect(refusal).toBeInstanceOf(Refusal));
        if (book) expect(readBook(book).entries.every(({ sides }) => sides.length === 2)).toBe(true);
        outcomes.add(book ? 'answered' : 'refused');
      },
    ),
    { numRuns: 200 },
  );
  expect(outcomes.size).toBe(2);
});
