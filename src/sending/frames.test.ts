import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encodeQR } from 'qr';
import { expect, test } from 'vitest';
import { range } from '../games/lists.ts';
import { filmOf, FrameReader, isFrame } from './frames.ts';

const RUNS = import.meta.env.MODE === 'soak' ? { numRuns: 5000 } : { numRuns: 100, seed: 1 };

const hash = (data, kind = 'sha256') => createHash(kind).update(data).digest('hex');
/** It compresses to about 35 bytes for each of the `parts`. */
const textOf = (seed, parts) => range(parts).map((part) => hash(`${seed}/${part}`)) + ' Käse 🧀';

async function readAll(frames): Promise<string[]> {
  const [reader, texts] = [new FrameReader(), []];
  for (const frame of frames) texts.push(await reader.take(frame));
  return texts.filter((text) => text !== undefined);
}

/** Made as docs/developers/swapping.md says, without the app's encoder. */
function frameAround(bytes: Buffer, number: number, spoil = (sum) => sum): string {
  const count = Math.ceil(bytes.length / 500);
  const mix = BigInt(`0x${hash(String(number), 'sha512')}`) % 2n ** BigInt(count) || 1n;
  const sum = Buffer.alloc(500);
  bytes.forEach((byte, at) => (mix >> BigInt(Math.floor(at / 500))) & 1n && (sum[at % 500] ^= byte));
  const head =
    bytes.length.toString(16).padStart(6, '0') + hash(bytes).slice(0, 8) + number.toString(16).padStart(4, '0');
  const body = head + spoil(sum).toString('hex');
  return `227301${BigInt(`0x${body}${hash(body).slice(0, 6)}`)
    .toString()
    .padStart(1234, '0')}`;
}

test('every frame is a code of 77 modules, and a text that needs over 512 blocks has none', () => {
  for (const parts of [1, 1000])
    expect(encodeQR(filmOf(textOf('a', parts)).frame(7), 'raw', { ecc: 'low', border: 1 })).toHaveLength(77 + 2);
  expect(filmOf(textOf('a', 8000))).toBeUndefined();
});

test('frames that are made as the manual says can be read, in any order and from any start', async () => {
  const text = textOf('a', 100);
  const frames = range(14).map((step) => frameAround(deflateSync(text), 60_000 - 7 * step));
  expect((await readAll(frames))[0]).toBe(text);
});

test('the sample is the deck link in frames', async () => {
  const sample = (name) => readFileSync(`samples/v3/${name}.txt`, 'utf8').trim();
  expect((await readAll(sample('deck-frames').split('\n')))[0]).toBe(sample('deck-link'));
});

test('the progress grows with each frame that tells something new', async () => {
  const [film, reader, shares] = [filmOf(textOf('a', 300)), new FrameReader(), []];
  for (const number of [0, 1, 1, 2]) await reader.take(film.frame(number)).then(() => shares.push(reader.share));
  expect(shares.map((share) => Math.round(share / shares[0]))).toEqual([1, 2, 2, 3]);
});

test('a wrong frame with a right check spoils one reading, and no more', async () => {
  const [text, bytes] = [textOf('a', 40), deflateSync(textOf('a', 40))];
  const frames = range(20).map((number) => frameAround(bytes, number, (sum) => (number ? sum : sum.reverse())));
  expect(new Set(await readAll(frames))).toEqual(new Set([text]));
});

test('a later version, bytes that are no zlib and a text that inflates without end are refused by name', async () => {
  const reasonFor = (frames) => readAll(frames).catch(({ reason }) => reason);
  expect(await reasonFor([filmOf('a').frame(0).replace('227301', '227302')])).toBe('newer');
  expect(await reasonFor([frameAround(Buffer.from('plain'), 0)])).toBe('altered');
  const bomb = deflateSync(Buffer.alloc(33_000_000));
  expect(await reasonFor(range(80).map((number) => frameAround(bomb, number)))).toBe('tooBig');
});

test('among damaged and foreign frames, two senders at once are both read, and nothing else is', async () => {
  const texts = [textOf('a', 60), textOf('b', 60)];
  const films = texts.map(filmOf);
  const digits = (length) => fc.string({ unit: fc.constantFrom(...'0123456789'), ...length });
  const damaged = fc
    .tuple(fc.nat(1), fc.nat(99), fc.integer({ min: 6, max: 1239 }), fc.nat(3), digits({ maxLength: 3 }))
    .map(([sender, number, at, cut, put]) => [...films[sender].frame(number)].toSpliced(at, cut, put).join(''));
  const foreign = fc.oneof(
    fc.string(),
    digits({ minLength: 1234, maxLength: 1234 }).map((rest) => `227301${rest}`),
  );
  const sound = range(40).map((number) => films[number % 2].frame(number));
  const stream = fc
    .array(fc.oneof(damaged, foreign), { minLength: 20, maxLength: 40 })
    .chain((bad) => fc.shuffledSubarray([...bad, ...sound], { minLength: bad.length + sound.length }));
  await fc.assert(
    fc.asyncProperty(stream, async (frames) => void expect(new Set(await readAll(frames))).toEqual(new Set(texts))),
    { ...RUNS, endOnFailure: true },
  );
  expect(['2273', '4006381333931', 'https://example.org/'].some(isFrame)).toBe(false);
}, 600_000);
