import { expect, test, vi } from 'vitest';
import { byEar, withoutSounds } from './listening.ts';

vi.mock('../../device/speech.ts', () => ({ hasVoice: (lang) => lang !== 'cy' }));

const pair = (face, twin) => ({ ...face, twin });
const looks = (face) => [face, face.twin ?? face].map(({ name }) => name).join('/');
const [dog, hund, ci] = [
  { name: 'dog', lang: 'en' },
  { name: 'Hund', lang: 'de' },
  { name: 'ci', lang: 'cy' },
];
const photo = { name: 'Lena', url: 'blob:lena', sound: 'lena' };

test.each([
  ['the foreign word', pair(dog, hund), 'dog/Sound'],
  ['the word that is recorded', pair({ ...dog, sound: 'a' }, hund), 'Sound/Hund'],
  ['the word that can be said', pair(dog, ci), 'Sound/ci'],
  ['a recorded word that has no voice', pair(dog, { ...ci, sound: 'a' }), 'dog/Sound'],
  ['the word before its picture', pair(photo, dog), 'Lena/Sound'],
  ['nothing that cannot be heard', pair(ci, ci), 'ci/ci'],
  ['no photo that has no name', { name: 'Photo 3', url: 'blob:3', isUnnamed: true }, 'Photo 3/Photo 3'],
  ['no twin of a listening card', pair(hund, { name: 'Sound', sound: 'a', listening: {} }), 'Hund/Sound'],
])('by ear hides %s', (_, face, expected) => expect(looks(byEar(face))).toBe(expected));

test('of two equal photos one is only seen, and the other only heard', () => {
  const { twin, ...seen } = byEar({ ...photo, speaks: true });
  expect(seen).toMatchObject({ url: photo.url, sound: undefined, speaks: false });
  expect(twin).toEqual({ name: 'Sound', sound: 'lena', speaks: true, listening: { words: 'Lena' } });
});

test('a listening card whose sound is gone looks like its twin, and any other keeps its face', () => {
  const heard = pair({ name: 'Sound', sound: 'a', listening: {} }, { ...dog, sound: 'b' });
  expect([['a'], ['b'], ['c']].map((lost) => looks(withoutSounds(heard, lost)))).toEqual([
    'dog/dog',
    'Sound/dog',
    'Sound/dog',
  ]);
  expect(withoutSounds(heard, ['b']).twin.sound).toBeUndefined();
});
