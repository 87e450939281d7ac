import { expect, test } from 'vitest';
import { levelOf, polish, RATE, toWav } from './clip.ts';

const tone = (seconds, height) =>
  Array.from({ length: seconds * RATE }, (_, at) => height * Math.sin((2 * Math.PI * 440 * at) / RATE));
const noise = (seconds, height) => Array.from({ length: seconds * RATE }, (_, at) => height * Math.sin(at * at));
const polished = (...parts) => polish(Float32Array.from(parts.flat()));
const secondsOf = ({ samples }) => samples.length / RATE;

test.each([0, 0.002, 0.02])('the silence at both ends goes, and a pause stays, in a room as loud as %s', (room) => {
  const clip = polished(noise(2, room), tone(0.5, 0.3), noise(1, room), tone(0.5, 0.3), noise(3, room));
  expect(secondsOf(clip)).toBeCloseTo(2.23, 2);
  expect(clip.isCut).toBe(false);
});

test('a soft beginning stays', () => {
  expect(secondsOf(polished(noise(1, 0.001), tone(0.4, 0.03), tone(1, 0.5), noise(1, 0.001)))).toBeCloseTo(1.63, 2);
});

test('a whisper and a shout come out equally loud', () => {
  const [whisper, shout] = [0.01, 1].map((height) => polished(noise(1, 0), tone(1, height)).samples);
  expect(levelOf(whisper)).toBeCloseTo(levelOf(shout), 4);
  expect(levelOf(shout)).toBeGreaterThan(0.1);
});

test('a knock is not made to clip', () => {
  const { samples } = polished(tone(1, 0.02), [0.9], tone(1, 0.02));
  expect(Math.max(...samples)).toBeCloseTo(0.97);
});

test('nothing at all, a dead microphone and an empty room are silent', () => {
  expect([polished(), polished(noise(2, 0)), polished(noise(2, 0.005))]).toEqual([undefined, undefined, undefined]);
});

test('ten seconds are kept from where the sound begins', () => {
  const [long, late] = [polished(noise(5, 0), tone(12, 0.3)), polished(noise(5, 0), tone(9, 0.3), noise(5, 0))];
  expect([secondsOf(long), long.isCut, late.isCut]).toEqual([10, true, false]);
});

test('three seconds are a WAV file of under 100 KB', async () => {
  const { samples } = polished(tone(3, 0.3));
  const file = Buffer.from(await toWav(samples).arrayBuffer());
  expect(file.length).toBe(96_044);
  expect(file.toString('hex', 0, 44)).toBe(
    '5249464624770100' + '57415645666d7420' + '1000000001000100803e0000007d000002001000' + '6461746100770100',
  );
  expect(file.readInt16LE(44 + 2 * 1001) / 0x7fff).toBeCloseTo(samples[1001], 4);
});
