import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { MOST_STEPS } from '../games/steps.ts';
import { sortedJson } from '../storage/json.ts';
import { addPhoto, editSide, jpegOf, photoOf } from '../decks/testing.ts';
import { entryOf, startDevice } from '../storage/testing.ts';
import { MOST_MEGABYTES } from './format.ts';
import { readBackup } from './read.ts';
import { exported, mutationsOf, outcomeOf, read, SAMPLE_BACKUP } from './testing.ts';

const backup = JSON.parse(SAMPLE_BACKUP);
const { format, version, ...lists } = backup;
const contents = await read(SAMPLE_BACKUP);
const bytes = Buffer.from(SAMPLE_BACKUP);
const changed = (parts: object): string => JSON.stringify({ ...backup, ...parts });

test.each([
  ['as it was written', SAMPLE_BACKUP],
  ['with a byte order mark', `\ufeff${SAMPLE_BACKUP}`],
  ['with CRLF and blank lines', `\n\n${SAMPLE_BACKUP}\n`.replaceAll('\n', '\r\n')],
  ['indented with tabs', JSON.stringify(backup, null, '\t')],
  ['with sorted keys', sortedJson(backup)],
  ['with a key added in front', JSON.stringify({ comment: 'Grandma’s tablet', ...backup })],
  ['with its mark megabytes in', JSON.stringify({ ...lists, padding: ' '.repeat(3e6), version, format })],
])('a backup reads the same %s', async (_, file) => {
  expect(await read(file)).toEqual(contents);
});

test('a name that holds the replacement character is no wrong encoding', async () => {
  expect((await read(SAMPLE_BACKUP.replace('Holiday', 'Caf\ufffd'))).decks[0]!.name).toBe('Caf\ufffd');
});

describe('refusals', () => {
  const [save] = backup.saves;
  test.each([
    ['empty', 'no bytes', ''],
    ['empty', 'a mark and white space', '\ufeff \r\n'],
    ['foreign', 'a photo', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16, 74, 70, 73, 70])],
    ['foreign', 'a CSV', '\ufeff"Date","Player"\r\n'],
    ['foreign', 'another app’s JSON', '{"version":3,"players":[]}'],
    ['foreign', 'a list', '[]'],
    ['foreign', 'null', 'null'],
    ['foreign', 'an empty object', '{}'],
    ['newer', 'a later version of any shape', JSON.stringify({ format, version: 4, everything: {} })],
    ['newer', 'a later record', changed({ saves: [{ ...save, version: 4 }] })],
    ['newer', 'a record of an unknown game', changed({ results: [{ ...backup.results[0], game: 'snap' }] })],
    ['damaged', 'no version', changed({ version: undefined })],
    ['damaged', 'six stars', SAMPLE_BACKUP.replace(/"stars":\d/, '"stars":6')],
    ['cutOff', 'a lost comma', SAMPLE_BACKUP.replace('},\n', '}\n')],
    ['cutOff', 'a lost quotation mark', SAMPLE_BACKUP.replace('"Holiday"', '"Holiday')],
    ['damaged', 'a step against the rules', changed({ saves: [{ ...save, steps: '0:0:999' }] })],
    ['damaged', 'a photo that points elsewhere', SAMPLE_BACKUP.replace('data:image', 'https://example.com/')],
    ['damaged', 'endless nesting', SAMPLE_BACKUP.replace('"future"', '['.repeat(1e5) + ']'.repeat(1e5))],
    ['encoding', 'Latin-1', Buffer.from(SAMPLE_BACKUP, 'latin1')],
  ])('%s: %s', async (reason, _, file) => {
    expect(await outcomeOf(read(file))).toBe(reason);
  });

  test('a backup cut anywhere after its mark is cut off', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 27, max: bytes.length - 2 }), async (length) => {
        expect(await outcomeOf(read(bytes.subarray(0, length)))).toBe('cutOff');
      }),
      { examples: [[27], [bytes.indexOf('李') + 1], [bytes.length - 2]] },
    );
  });

  test('a file that is too large is never read', async () => {
    const file = Object.defineProperty(new Blob([SAMPLE_BACKUP]), 'size', { value: MOST_MEGABYTES * 1e6 + 1 });
    const reading = vi.spyOn(file, 'text');
    expect(await outcomeOf(readBackup(file))).toBe('tooLarge');
    expect(reading).not.toHaveBeenCalled();
  });

  test('a file that the system will not hand over', async () => {
    const file = new Blob([SAMPLE_BACKUP]);
    vi.spyOn(file, 'text').mockRejectedValue(new DOMException('Gone', 'NotReadableError'));
    expect(await outcomeOf(readBackup(file))).toBe('unreadable');
  });
});

describe('a record that cannot be taken is named, and the rest is read', () => {
  const [[player], [save], [result]] = [backup.players, backup.saves, backup.results];
  const endless = '0:t:call '.repeat(MOST_STEPS) + '0:t:call';
  const long = 'a'.repeat(1000);
  test.each([
    ['results', 'damaged', result.id, { ...result, scores: [] }],
    ['results', 'damaged', undefined, null],
    ['results', 'tooManySteps', result.id, { ...result, steps: endless }],
    ['saves', 'tooManySteps', save.id, { ...save, steps: endless }],
    ['saves', 'damaged', save.id, { ...save, faces: [] }],
    ['saves', 'damaged', save.id, { ...save, setup: { ...save.setup, open: true } }],
    ['players', 'longText', long.slice(0, 24), { ...player, version: 3, name: long }],
    ['wordDecks', 'longSide', 'Verbs', { ...player, name: 'Verbs', entries: [entryOf('a', 'x'.repeat(401))] }],
    ['wordDecks', 'damaged', 'Verbs', { ...player, name: 'Verbs', entries: [entryOf('a'), entryOf('a')] }],
  ])('%s, %s: %s', async (list, cause, label, record) => {
    const file = changed({ [list]: [...(lists[list] ?? []), record] });
    const faults = [{ list, cause, label, place: (lists[list]?.length ?? 0) + 1 }];
    expect(await readBackup(new Blob([file]))).toEqual({ contents, faults });
  });

  test('a missing list is an empty one, and one that is no list is named', async () => {
    expect(await readBackup(new Blob([changed({ results: undefined, seen: 7 })]))).toEqual({
      contents: { ...contents, results: [], seen: [] },
      faults: [{ list: 'seen', cause: 'damaged' }],
    });
  });
});

describe('media', async () => {
  await startDevice();
  for (const name of ['Cat', 'Dog']) await addPhoto('pets', name);
  const text = await exported();
  const idsIn = async (file: string) => (await read(file)).media.map(({ id }) => id);

  test.each([
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['on one line', JSON.stringify(JSON.parse(text))],
    ['indented', JSON.stringify(JSON.parse(text), null, 2)],
  ])('are read the same %s', async (_, file) => {
    expect(await idsIn(file)).toEqual(await idsIn(text));
    expect(await idsIn(file)).toHaveLength(4);
  });

  test('whose bytes have changed are named as damaged', async () => {
    const { contents, faults } = await readBackup(new Blob([text.replace(jpegOf('Cat'), jpegOf('Cow'))]));
    expect([contents.media.length, faults]).toMatchObject([3, [{ list: 'media', cause: 'damaged' }]]);
  });

  test('do not count towards the limit, so a backup is read however many photos it has', async () => {
    const { id } = photoOf('x'.repeat(1_500_000));
    await editSide('pets', 'Cat', 0, photoOf('x'.repeat(1_500_000)), 'Cat');
    const [head, line, tail] = (await exported()).split(new RegExp(`(\\n{"id":"${id}".*"})`));
    const repeats = Array(Math.ceil((MOST_MEGABYTES * 1e6) / line!.length)).fill(new Blob([line!, ',']));
    const file = new Blob([head!, ...repeats, line!, tail!]);
    expect(file.size).toBeGreaterThan(MOST_MEGABYTES * 1e6);
    expect(await readBackup(file)).toMatchObject({ faults: [], contents: { media: { length: 4 } } });
  });
});

describe('fuzzing gives a backup or a refusal', () => {
  const spliced = fc
    .tuple(fc.nat(bytes.length), fc.nat(20), fc.uint8Array({ maxLength: 4 }))
    .map(([at, length, others]) => Buffer.concat([bytes.subarray(0, at), others, bytes.subarray(at + length)]));
  test.each<[string, fc.Arbitrary<string | Uint8Array>]>([
    ['any bytes', fc.uint8Array()],
    ['any JSON', fc.json()],
    ['a backup with bytes changed', spliced],
    ['a backup with a value changed', mutationsOf(backup).map((value) => JSON.stringify(value))],
  ])('%s', async (_, files) => {
    await fc.assert(
      fc.asyncProperty(files, async (file) => void (await outcomeOf(read(file)))),
      { numRuns: 200 },
    );
  });
});
